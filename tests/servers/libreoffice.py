"""Run by the system's Python, which has `uno`: give paragraphs to LibreOffice's own LanguageTool client."""

import json
import sys
import time

import uno
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import Locale

local = uno.getComponentContext()
resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
for _ in range(600):
    try:
        office = resolver.resolve(f"uno:pipe,name={sys.argv[1]};urp;StarOffice.ComponentContext").ServiceManager
        break
    except NoConnectException:
        time.sleep(0.1)
try:
    checker = office.createInstance("org.openoffice.lingu.LanguageToolGrammarChecker")
    results, listed = [], True
    for text, locale in json.load(sys.stdin):
        listed &= checker.hasLocale(Locale(*locale))
        errors = checker.doProofreading("1", text, Locale(*locale), 0, len(text), ()).aErrors
        results.append([[error.nErrorStart, error.nErrorLength, *error.aSuggestions] for error in errors])
    json.dump({"listed": listed, "errors": results}, sys.stdout)
finally:
    office.createInstance("com.sun.star.frame.Desktop").terminate()
