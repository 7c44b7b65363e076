import json
import random
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Event
from typing import get_args
from urllib.parse import parse_qsl, urlencode

import pytest

from proofreader import Finding, Options, Proofreader
from proofreader.cli import main
from proofreader.finding import Kind, apply
from proofreader.rules.registry import RULES
from proofreader.servers.languagetool.listener import MOST_BYTES
from proofreader.servers.languagetool.request import MOST_CHARACTERS, read_form
from proofreader.servers.languagetool.vocabulary import CATEGORIES
from proofreader.servers.underlines import underlines
from proofreader.storage import Filter

TEXT = "😀𠮷天亮了,我们出发。\r\n请输入帐号。"


@pytest.fixture
def send(listener):
    def send(method="POST", path="/v2/check", body=None, **headers):
        connection = HTTPConnection(*listener.server_address, timeout=120)
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        answer = connection.getresponse()
        answer.text = answer.read().decode()
        connection.close()
        return answer

    return send


@pytest.fixture
def check(send):
    return lambda **form: json.loads(send(body=urlencode({"language": "auto"} | form)).text)


@pytest.fixture
def rules(check):
    return lambda **form: [match["rule"]["id"] for match in check(**{"text": TEXT} | form)["matches"]]


def corrected(text, matches):
    """As a client in Java or JavaScript applies them."""
    units = text.encode("utf-16-le")
    for match in reversed(matches):
        for replacement in match["replacements"][:1]:
            start, end = 2 * match["offset"], 2 * (match["offset"] + match["length"])
            units = units[:start] + replacement["value"].encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


def test_the_models_give_the_findings_of_check(check, data):
    data.settings.set_options(Options())
    text = "😀我们明天去公圆玩。随着经济的快速发，人们的生活水平不断提高。\n他说：“请输入帐号。\nᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ"
    findings = Proofreader(device="cpu", dictionary=data.dictionary.load()).check(text)
    matches = check(text=text)["matches"]
    assert [(m["rule"]["id"], m["message"]) for m in matches] == [(f.rule, f.message) for f in findings]
    assert corrected(text, matches) == apply(text, findings)
    assert {"same-sound", "unpaired-mark", "own-rule", "wrong-letters"} <= {finding.rule for finding in findings}


def test_every_rules_example_gives_the_findings_of_check(check, data):
    rules = [rule for rule in RULES.values() if rule.find]
    options = Options().switched(off=RULES, on=[rule.id for rule in rules])
    data.settings.set_options(options)
    proofreader = Proofreader(options=options, dictionary=data.dictionary.load())
    for rule in rules:
        text = "😀\n" + rule.examples[0].wrong
        findings, matches = proofreader.check(text), check(text=text)["matches"]
        assert [(m["rule"]["id"], len(m["replacements"])) for m in matches] == [
            (finding.rule, len(finding.suggestions)) for finding in findings
        ]
        assert all(match["length"] for match in matches)
        assert corrected(text, matches) == apply(text, findings)


def test_offsets_count_utf16_units(check):
    matches = check(text=TEXT)["matches"]
    assert [(m["offset"], m["length"], m["context"]["offset"]) for m in matches] == [(7, 1, 7), (18, 2, 18)]
    assert matches[1]["sentence"] == "请输入帐号。"
    assert corrected(TEXT, matches) == "😀𠮷天亮了，我们出发。\r\n请输入账号。"


def test_half_a_character_counts_as_one_unit(check):
    assert check(data=json.dumps({"text": "\ud83d请输入帐号。"}))["matches"][0]["offset"] == 4


@pytest.mark.parametrize(
    ("text", "prose", "at", "spans"),
    [
        ("快速发，", "快速发，", [3], [(2, 3)]),
        ("上\n发展", "上\n发展", [2], [(2, 3)]),
        ("*发展", "\uffff发展", [1], [(1, 2)]),
        ("发展", "发展", [0, 1, 2], [(0, 1), (1, 2), (2, 2)]),
    ],
)
def test_an_insertion_borrows_a_character_of_the_prose(text, prose, at, spans):
    findings = [Finding(start, start, "", ("字",), "missing", "missing-character", 0.8, "") for start in at]
    assert [(start, end) for _, start, end in underlines(findings, text, prose)] == spans


def test_every_kind_has_a_category():
    assert set(CATEGORIES) == set(get_args(Kind))
    assert CATEGORIES["spelling"].id == "TYPOS"


def test_languages_have_long_codes(send):
    listed = json.loads(send("GET", "/v2/languages").text)
    assert {("zh", "zh-CN"), ("zh", "zh-TW"), ("mn", "mn-Mong-CN")} <= {(x["code"], x["longCode"]) for x in listed}


@pytest.mark.parametrize(
    ("asked", "text", "code"),
    [
        ("auto", "你好", "zh-CN"),
        ("auto", "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ 文", "mn-Mong-CN"),
        ("qlt-CN", "ᠮᠣᠩᠭᠣᠯ", "mn-Mong-CN"),
        ("zh-TW", "你好", "zh-TW"),
        ("de-DE", "", "zh-CN"),
    ],
)
def test_the_answer_names_a_language_that_is_listed(check, asked, text, code):
    assert check(text=text, language=asked)["language"]["code"] == code


def test_markup_is_counted_but_neither_checked_nor_changed(check):
    parts = [
        {"markup": "<p title='😀帐号'>"},
        {"text": "请输入帐"},
        {"markup": "<b>"},
        {"text": "号。帐"},
        {"markup": "", "interpretAs": "\n\n"},
        {"text": "号。帐"},
        {"markup": "`x`"},
        {"text": "号。"},
        {"markup": "&ldquo;", "interpretAs": "“"},
        {"text": "天亮了,我们出发。”"},
    ]
    text = "".join(part.get("text") or part["markup"] for part in parts)
    matches = check(data=json.dumps({"annotation": parts}))["matches"]
    assert len(matches) == 2
    assert corrected(text, matches) == text.replace("帐<b>", "账<b>").replace(",", "，")


@pytest.mark.parametrize("text", ["50%25A&B=C+D。请输入帐号。", "50%25 & colour"])
def test_unescaped_text_is_read_as_it_stands(send, text):
    matches = json.loads(send(body=f"text={text}&language=zh-CN".encode()).text)["matches"]
    assert corrected(text, matches) == text.replace("帐", "账").replace("colour", "color")
    assert read_form("text=帐号&disabledRules=a&language=zh".encode())["disabledRules"] == "a"


def test_any_escaped_text_is_read_back():
    chance = random.Random(1)
    for _ in range(300):
        form = {"text": "".join(chance.choices("字😀 +%&=\\x41\r\n\0;", k=12)), "language": "auto"}
        assert read_form(urlencode(form).encode()) == form
        careless = "".join(chance.choices(["%", "%e5%AD%97", "%41", "g", "+", "=", "&", "_", " ", "\r\n"], k=12))
        assert read_form(careless.encode()) == dict(parse_qsl(careless, keep_blank_values=True))


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ({"disabledRules": "WHITESPACE_RULE,own-rule"}, ["half-width-comma"]),
        ({"disabledRules": "OWN-RULE"}, ["half-width-comma"]),
        ({"disabledCategories": "PUNCTUATION"}, ["own-rule"]),
        ({"disabledCategories": "PUNCTUATION,TERMINOLOGY", "enabledRules": "own-rule"}, ["own-rule"]),
        ({"enabledOnly": "true", "enabledRules": "own-rule"}, ["own-rule"]),
        ({"enabledOnly": "true", "enabledCategories": "PUNCTUATION"}, ["half-width-comma"]),
        ({"enabledOnly": "false", "level": "picky"}, ["half-width-comma", "own-rule"]),
    ],
)
def test_a_request_switches_rules(rules, form, expected):
    assert rules(**form) == expected


def test_the_two_modes_share_the_findings_out(rules):
    text = "天亮了,我们出发。这是唯一的路，也是惟一的办法。他说：“请输入帐号。"
    parts = [rules(text=text, mode=mode) for mode in ("textLevelOnly", "allButTextLevelOnly")]
    assert parts == [["mixed-variants", "unpaired-mark"], ["half-width-comma", "own-rule"]]


def test_concurrent_requests_keep_their_own_options(rules):
    off = ["own-rule", "half-width-comma"] * 20
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda rule: set(rules(text=TEXT * 20, disabledRules=rule)), off))
    assert answers == [{"own-rule", "half-width-comma"} - {rule} for rule in off]


def test_the_rules_pass_over_one_text_holds_up_no_other(rules, monkeypatch):
    began, may_end, usage = Event(), Event(), Proofreader.usage

    def held(self, prose):
        if prose == "colour":
            began.set()
            assert may_end.wait(60)
        return usage(self, prose)

    monkeypatch.setattr(Proofreader, "usage", held)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(rules, text="colour")
        assert began.wait(60)
        assert rules() == ["half-width-comma", "own-rule"]
        may_end.set()
        assert slow.result() == ["own-rule"]


def test_the_users_files_apply_as_soon_as_they_change(rules, data):
    assert rules() == ["half-width-comma", "own-rule"]
    data.ignores.ignore_everywhere(Finding(0, 1, ",", ("，",), "punctuation", "half-width-comma", 1, ""))
    data.dictionary.add_rule("出发", "启程")
    assert rules() == ["own-rule", "own-rule"]
    data.settings.set_filter(Filter(kinds=frozenset({"spelling"})))
    assert rules() == []


@pytest.mark.parametrize(
    "body",
    ["", "language=auto", "text=a&data={}", "text=%FF", "data=[", "data=[]", "data={}", 'data={"text":1}']
    + ['data={"annotation":[{}]}', 'data={"annotation":["a"]}', "data=" + "[" * 5000],
    ids=range(11),
)
def test_a_malformed_request_is_explained(send, body):
    answer = send(body=body)
    assert (answer.status, answer.text[:7]) == (400, "Error: ")


def test_an_oversized_request_is_refused_before_its_body_is_sent(send):
    assert send(Content_Length=str(MOST_BYTES + 1)).status == 413
    assert send(Content_Length=str(MOST_BYTES + 1), Expect="100-continue").status == 413
    assert send(body=b"a" * (MOST_BYTES + 1)).status == 413
    assert send(body="text=" + "a" * (MOST_CHARACTERS + 1)).status == 413
    assert send(Content_Length="-1").status == 411


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "page.example:8081"},
        {"Host": "localhost.page.example"},
        {"Origin": "https://page.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
def test_web_pages_are_refused(send, method, headers):
    answer = send(method, "/v2/check?text=colour", **headers)
    assert (answer.status, answer.getheader("Access-Control-Allow-Origin")) == (403, None)


@pytest.mark.parametrize("origin", ["chrome-extension://abc", "moz-extension://1-2", "app://obsidian.md"])
def test_installed_programs_pass_the_preflight(send, origin):
    asking = send("OPTIONS", Origin=origin, Access_Control_Request_Headers="content-type")
    answer = send(body="text=colour", Origin=origin, Host="localhost:8081", Sec_Fetch_Site="cross-site")
    assert asking.getheader("Access-Control-Allow-Headers") == "content-type"
    assert {(a.status, a.getheader("Access-Control-Allow-Origin")) for a in (asking, answer)} == {(200, origin)}


def test_no_text_is_logged_even_when_a_check_fails(send, said, capfd, monkeypatch):
    assert len(json.loads(send("GET", "/v2/check?text=secret+colour").text)["matches"]) == 1
    assert send("GET", "/secret").status == 404
    monkeypatch.setattr(Proofreader, "judge", lambda self, text, *_: {}[text])
    assert send(body="text=secret").status == 500
    assert said == ["The check failed: KeyError."]
    assert capfd.readouterr() == ("", "")


def test_it_listens_on_loopback_and_says_when_the_port_is_taken(listener, capsys):
    address, port = listener.socket.getsockname()
    assert address == "127.0.0.1"
    assert main(["serve", "--port", str(port)]) == 2
    assert capsys.readouterr().err == (
        f"proofreader: Port {port} is in use: stop the program that has it, or choose another with --port.\n"
    )
