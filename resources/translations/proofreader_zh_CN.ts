<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷方式</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>proofreader</name>
    <message>
        <source> Shown as {badge}.</source>
        <translation>，显示为 {badge}</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>采纳(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Candidates</source>
        <translation>候选(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>重新检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>问题列表(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Fix All Invisible Errors</source>
        <translation>修正全部隐形错误(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Ignore</source>
        <translation>忽略(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Mongolian</source>
        <translation>蒙古文(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一处(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>默认大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审校(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Take Back the Last Ignore</source>
        <translation>撤回上一次忽略(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Vertical Text</source>
        <translation>竖排(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(delete)</source>
        <translation>（删除）</translation>
    </message>
    <message>
        <source>A Word file cannot be saved as {path}: end the name in .docx.</source>
        <translation>Word 文件不能保存为 {path}：文件名须以 .docx 结尾。</translation>
    </message>
    <message>
        <source>A Word file cannot hold the character U+{code}.</source>
        <translation>Word 文件无法容纳字符 U+{code}。</translation>
    </message>
    <message>
        <source>A paragraph with a field or a form control cannot be split here: use your word processor.</source>
        <translation>含有域或窗体控件的段落不能在这里拆分：请使用文字处理软件。</translation>
    </message>
    <message>
        <source>A question ends with a question mark</source>
        <translation>疑问句末尾应用问号</translation>
    </message>
    <message>
        <source>A quotation closes here</source>
        <translation>此处应为后引号</translation>
    </message>
    <message>
        <source>A quotation opens here</source>
        <translation>此处应为前引号</translation>
    </message>
    <message>
        <source>A range takes a dash that is one character wide</source>
        <translation>表示起止应用一字线或浪纹线</translation>
    </message>
    <message>
        <source>A report cannot be saved as {path}: end the name in .html or .xlsx.</source>
        <translation>勘误表不能保存为 {path}：文件名须以 .html 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>A rough number takes Chinese numerals (GB/T 15835)</source>
        <translation>概数应用汉字数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>A speaker named in the middle of a speech takes a comma</source>
        <translation>“某某说”插在引语中间时，后面应用逗号</translation>
    </message>
    <message>
        <source>A stroke or dot too many or too few</source>
        <translation>多写或少写了笔画、点</translation>
    </message>
    <message>
        <source>A text file cannot hold the character U+0000.</source>
        <translation>文本文件无法容纳字符 U+0000。</translation>
    </message>
    <message>
        <source>A title takes the marks 《》</source>
        <translation>书名、篇名应用书名号《》</translation>
    </message>
    <message>
        <source>A year is written with four digits (GB/T 15835)</source>
        <translation>年份应写全四位数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>ASS subtitles</source>
        <translation>ASS 字幕</translation>
    </message>
    <message>
        <source>About Proofreader</source>
        <translation>关于校对</translation>
    </message>
    <message>
        <source>Accept All &amp;Like This</source>
        <translation>采纳全部同类建议(&amp;L)</translation>
    </message>
    <message>
        <source>Accept All &amp;Sure</source>
        <translation>采纳全部确定项(&amp;S)</translation>
    </message>
    <message>
        <source>Accept both o and u, and ö and ü, after the first syllable</source>
        <translation>第一音节之后，o 与 u、ö 与 ü 均可接受</translation>
    </message>
    <message>
        <source>Accept the suggestion of that number</source>
        <translation>采纳对应序号的建议</translation>
    </message>
    <message>
        <source>Accept the {count} Sure</source>
        <translation>采纳 {count} 处确定项</translation>
    </message>
    <message>
        <source>Accept {count}</source>
        <translation>采纳 {count} 处</translation>
    </message>
    <message>
        <source>Acidity is written pH</source>
        <translation>酸碱度应写作 pH</translation>
    </message>
    <message>
        <source>Add to &amp;Dictionary</source>
        <translation>加入词典(&amp;D)</translation>
    </message>
    <message>
        <source>Add to Dictionary</source>
        <translation>加入词典</translation>
    </message>
    <message>
        <source>Add “{text}” to the dictionary</source>
        <translation>将“{text}”加入词典</translation>
    </message>
    <message>
        <source>Added to your dictionary.</source>
        <translation>已加入词典。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Also find Mongolian words that look the same but are typed with other letters</source>
        <translation>同时查找字形相同、但用其他字母输入的蒙古文单词</translation>
    </message>
    <message>
        <source>An EPUB book cannot be saved as {path}: end the name in .epub.</source>
        <translation>EPUB 电子书不能保存为 {path}：文件名须以 .epub 结尾。</translation>
    </message>
    <message>
        <source>An EPUB book cannot hold the character U+{code}.</source>
        <translation>EPUB 电子书无法容纳字符 U+{code}。</translation>
    </message>
    <message>
        <source>An ellipsis and 等 say the same, so one is enough</source>
        <translation>省略号与“等”意思重复，保留一个即可</translation>
    </message>
    <message>
        <source>An ellipsis is six dots, two characters wide</source>
        <translation>省略号为六个点，占两个字的位置</translation>
    </message>
    <message>
        <source>An open document keeps its record, and stores it again when you save.</source>
        <translation>已打开的文档仍保留其记录，保存时会重新存储。</translation>
    </message>
    <message>
        <source>An ordinal word takes a comma (GB/T 15834)</source>
        <translation>序次语之后应用逗号（GB/T 15834）</translation>
    </message>
    <message>
        <source>Another program has changed this file. Entries of its record that no longer fit: {count}.</source>
        <translation>这个文件已被其他程序修改，有 {count} 条修改记录已对不上。</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>{name} 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Another word of the same shape</source>
        <translation>同形的另一个词</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>任何把握</translation>
    </message>
    <message>
        <source>Any other word typed twice</source>
        <translation>其他词语重复</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Applied to the Text</source>
        <translation>直接改入正文</translation>
    </message>
    <message>
        <source>Apply Best Path</source>
        <translation>采用最佳路径</translation>
    </message>
    <message>
        <source>As Tracked Changes</source>
        <translation>保存为修订</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>书稿</translation>
    </message>
    <message>
        <source>Both ends of a range take {unit} (GB/T 15835)</source>
        <translation>数值范围的前后两个数都应带“{unit}”（GB/T 15835）</translation>
    </message>
    <message>
        <source>Brackets in an official document&apos;s number</source>
        <translation>发文字号中的括号</translation>
    </message>
    <message>
        <source>By Error</source>
        <translation>按错误</translation>
    </message>
    <message>
        <source>By Rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>按字形</translation>
    </message>
    <message>
        <source>C&amp;lear the List of Corrections</source>
        <translation>清空修改列表(&amp;L)</translation>
    </message>
    <message>
        <source>CUDA was asked for, but PyTorch finds no CUDA device: use --device cpu.</source>
        <translation>已指定使用 CUDA，但 PyTorch 找不到 CUDA 设备：请使用 --device cpu。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Capitals in a product&apos;s name</source>
        <translation>产品名称的大小写</translation>
    </message>
    <message>
        <source>Capitals in a unit&apos;s symbol</source>
        <translation>单位符号的大小写</translation>
    </message>
    <message>
        <source>Careful: fewer false alarms</source>
        <translation>谨慎：误报更少</translation>
    </message>
    <message>
        <source>Cells, notes, headers and sections cannot be joined or added here: use your word processor.</source>
        <translation>单元格、注释、页眉和节不能在这里合并或添加：请使用文字处理软件。</translation>
    </message>
    <message>
        <source>Change to “{text}”</source>
        <translation>改为“{text}”</translation>
    </message>
    <message>
        <source>Change “{old}” to “{new}”? ({reason})</source>
        <translation>“{old}”是否应改为“{new}”？（{reason}）</translation>
    </message>
    <message>
        <source>Character or word typed twice</source>
        <translation>字词重复</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字数</translation>
    </message>
    <message>
        <source>Charts, diagrams and embedded documents are not checked.</source>
        <translation>图表、图示和嵌入的文档未检查。</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已检查</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Checks Chinese and Traditional Mongolian. Your text never leaves this computer.</source>
        <translation>校对中文和传统蒙古文。文稿不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Chinese font</source>
        <translation>中文字体</translation>
    </message>
    <message>
        <source>Chinese sample</source>
        <translation>中文示例</translation>
    </message>
    <message>
        <source>Chinese takes no space inside a sentence</source>
        <translation>中文句子内部不加空格</translation>
    </message>
    <message>
        <source>Chinese text takes full-width marks</source>
        <translation>中文应使用全角标点</translation>
    </message>
    <message>
        <source>Chinese text takes the quotation marks {marks}</source>
        <translation>中文应使用引号 {marks}</translation>
    </message>
    <message>
        <source>Chinese: characters and words</source>
        <translation>中文：字词</translation>
    </message>
    <message>
        <source>Chinese: consistency</source>
        <translation>中文：前后一致</translation>
    </message>
    <message>
        <source>Chinese: grammar</source>
        <translation>中文：语法</translation>
    </message>
    <message>
        <source>Chinese: house style, off unless you choose it</source>
        <translation>中文：体例（默认关闭，按需开启）</translation>
    </message>
    <message>
        <source>Chinese: numbers, dates and units</source>
        <translation>中文：数字、日期和计量单位</translation>
    </message>
    <message>
        <source>Chinese: punctuation and spaces</source>
        <translation>中文：标点和空格</translation>
    </message>
    <message>
        <source>Choose a Mongolian Font</source>
        <translation>选择蒙古文字体</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Clear the Cache</source>
        <translation>清除缓存</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the Book</source>
        <translation>关闭书稿</translation>
    </message>
    <message>
        <source>Colon in the middle of a speech</source>
        <translation>引语中间误用冒号</translation>
    </message>
    <message>
        <source>Comma between the words of a list</source>
        <translation>并列词语之间误用逗号</translation>
    </message>
    <message>
        <source>Comments are not checked.</source>
        <translation>批注未检查。</translation>
    </message>
    <message>
        <source>Compare Versions</source>
        <translation>比较两个版本</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Contents that differ from the headings</source>
        <translation>目录与正文标题不一致</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>正</translation>
    </message>
    <message>
        <source>Could not be changed: {names}</source>
        <translation>未能修改：{names}</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cyrillic Mongolian text was not checked.</source>
        <translation>西里尔蒙古文未检查。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Date or time that does not exist</source>
        <translation>不存在的日期或时刻</translation>
    </message>
    <message>
        <source>Day of the week that the date contradicts</source>
        <translation>星期与日期不符</translation>
    </message>
    <message>
        <source>Decrease given in 倍</source>
        <translation>减少误用“倍”</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete “{old}”? ({reason})</source>
        <translation>“{old}”是否应删去？（{reason}）</translation>
    </message>
    <message>
        <source>Delete “{text}”</source>
        <translation>删除“{text}”</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Digits and letters are half-width</source>
        <translation>数字和字母应用半角</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Document text</source>
        <translation>文档正文</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Double marks inside double marks</source>
        <translation>双引号、书名号内层未用单号</translation>
    </message>
    <message>
        <source>Doubled punctuation</source>
        <translation>标点重复</translation>
    </message>
    <message>
        <source>E&amp;xport Errata…</source>
        <translation>导出勘误表(&amp;X)…</translation>
    </message>
    <message>
        <source>EPUB book</source>
        <translation>EPUB 电子书</translation>
    </message>
    <message>
        <source>Edit Dictionar&amp;y…</source>
        <translation>编辑词典(&amp;Y)…</translation>
    </message>
    <message>
        <source>Ellipsis together with 等</source>
        <translation>省略号与“等”连用</translation>
    </message>
    <message>
        <source>Errata</source>
        <translation>勘误表</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误</translation>
    </message>
    <message>
        <source>Every difference becomes a line of an errata sheet.</source>
        <translation>每一处差异都会列为勘误表的一行。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Export Errata</source>
        <translation>导出勘误表</translation>
    </message>
    <message>
        <source>Export Words and Rules</source>
        <translation>导出词语和规则</translation>
    </message>
    <message>
        <source>Export the Book&apos;s &amp;Errata…</source>
        <translation>导出全书勘误表(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra character</source>
        <translation>多字</translation>
    </message>
    <message>
        <source>Figure or table that is cited and absent</source>
        <translation>提到的图表不存在</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files changed: {count}.</source>
        <translation>涉及 {count} 个文件。</translation>
    </message>
    <message>
        <source>Files edited or closed since keep these corrections: {count}. The record can take each back.</source>
        <translation>有 {count} 个文件此后已编辑或关闭，其中的修改未撤销，可在修改记录中逐条撤回。</translation>
    </message>
    <message>
        <source>Files saved: {count}.</source>
        <translation>已保存 {count} 个文件。</translation>
    </message>
    <message>
        <source>Files that are not checked yet were left as they are: {count}.</source>
        <translation>有 {count} 个文件尚未检查完，未作改动。</translation>
    </message>
    <message>
        <source>Files with unsaved changes: {count}. Save them?</source>
        <translation>有 {count} 个文件的修改尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>查找规则</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings: {count}</source>
        <translation>{count} 处问题</translation>
    </message>
    <message>
        <source>Finishing the check…</source>
        <translation>正在完成检查…</translation>
    </message>
    <message>
        <source>First variant of the letter before</source>
        <translation>前一字母的第一变体</translation>
    </message>
    <message>
        <source>Fix all that is sure</source>
        <translation>改正全部确定项</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Forget all that you have ignored, in every document? Entries: {count}.</source>
        <translation>清除所有文档中的忽略记录？共 {count} 条。</translation>
    </message>
    <message>
        <source>Forget the corrections and queries stored for all documents? Their text stays as it is. Records: {count}.</source>
        <translation>清除所有文档已存储的修改记录和存疑？正文不会改变。共 {count} 份记录。</translation>
    </message>
    <message>
        <source>Fourth variant of the letter before</source>
        <translation>前一字母的第四变体</translation>
    </message>
    <message>
        <source>Full-width digits and letters</source>
        <translation>全角数字和字母</translation>
    </message>
    <message>
        <source>Full-width mark inside a number</source>
        <translation>数字中的全角标点</translation>
    </message>
    <message>
        <source>Gap or repeat in numbering</source>
        <translation>序号跳号或重号</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Half-width comma</source>
        <translation>半角逗号</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>How should your corrections go into the Word file? Tracked changes carry their reasons as comments.</source>
        <translation>修改以何种方式写入 Word 文件？保存为修订时，修改理由会写成批注。</translation>
    </message>
    <message>
        <source>Or drop a file or a folder here.</source>
        <translation>也可以把文件或文件夹拖到这里。</translation>
    </message>
    <message>
        <source>Saved {name}. Entries: {count}.</source>
        <translation>已保存 {name}，共 {count} 条。</translation>
    </message>
    <message>
        <source>Text cannot be put inside a character reference.</source>
        <translation>不能在字符引用内部插入文字。</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>in Traditional characters this word is {word}</source>
        <translation>这个词的繁体应写作“{word}”</translation>
    </message>
    <message>
        <source>its official name is {name}</source>
        <translation>规范名称是“{name}”</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>this name is written {word}</source>
        <translation>这个名称应写作 {word}</translation>
    </message>
    <message>
        <source>{path} is a PDF: end its name in .pdf.</source>
        <translation>{path} 是 PDF 文件：文件名须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>&amp;About Proofreader</source>
        <translation>关于校对(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Accept All Sure in the Book</source>
        <translation>采纳全书的确定项(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>书稿(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear the Cache…</source>
        <translation>清除缓存(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Close the Book</source>
        <translation>关闭书稿(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compare Versions…</source>
        <translation>比较两个版本(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Find in the Book…</source>
        <translation>在全书中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Forget All Stored Records…</source>
        <translation>清除所有已存记录(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Query…</source>
        <translation>存疑(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Show the Record</source>
        <translation>显示修改记录(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>撤回(&amp;T)</translation>
    </message>
    <message>
        <source>(insert)</source>
        <translation>（增补）</translation>
    </message>
    <message>
        <source>A PDF cannot be changed here. Save a copy, and it has the findings as highlights with notes.</source>
        <translation>PDF 不能在这里修改。保存副本时，问题会写成带批注的高亮。</translation>
    </message>
    <message>
        <source>A PDF cannot be saved as {path}: end the name in .pdf.</source>
        <translation>PDF 不能保存为 {path}：文件名须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>A dash is one line, two characters wide</source>
        <translation>破折号是一条直线，占两个字的位置</translation>
    </message>
    <message>
        <source>A day of the week takes a Chinese numeral (GB/T 15835)</source>
        <translation>星期几应用汉字数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>A decimal below one starts with 0 (GB/T 15835)</source>
        <translation>纯小数应写出小数点前定位的“0”（GB/T 15835）</translation>
    </message>
    <message>
        <source>A decrease is given as a fraction or a percentage, not in 倍</source>
        <translation>表示减少应用分数或百分数，不用“倍”</translation>
    </message>
    <message>
        <source>A dot marks what was typed. The blue path is the best. Click a settled line to expand it.</source>
        <translation>圆点标出原文，蓝线是最佳路径。点击折叠的一行即可展开。</translation>
    </message>
    <message>
        <source>A full-width mark needs no space beside it</source>
        <translation>全角标点前后不必加空格</translation>
    </message>
    <message>
        <source>A list number in digits takes a dot (GB/T 15834)</source>
        <translation>阿拉伯数字作序号时，后面应用下脚点（GB/T 15834）</translation>
    </message>
    <message>
        <source>A lunar date takes Chinese numerals (GB/T 15835)</source>
        <translation>农历月日应用汉字数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>A mark inside a number or a time is half-width (GB/T 15835)</source>
        <translation>数字和时刻中的符号应用半角（GB/T 15835）</translation>
    </message>
    <message>
        <source>A number in brackets takes no mark after it (GB/T 15834)</source>
        <translation>带括号的序号后面不加点号（GB/T 15834）</translation>
    </message>
    <message>
        <source>A number is written in one kind of numeral (GB/T 15835)</source>
        <translation>同一个数不应混用阿拉伯数字和汉字数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>After its century, a decade has two digits (GB/T 15835)</source>
        <translation>世纪之后的年代只写两位数字（GB/T 15835）</translation>
    </message>
    <message>
        <source>Bytes that are not {encoding} are kept as they are: {count}, the first in line {line}.</source>
        <translation>有 {count} 个字节不属于 {encoding}，将原样保留，第一个在第 {line} 行。</translation>
    </message>
    <message>
        <source>CUDA needs PyTorch: install the cuda extra, or use --device cpu.</source>
        <translation>CUDA 需要 PyTorch：请安装 cuda 可选依赖，或使用 --device cpu。</translation>
    </message>
    <message>
        <source>Cantonese words were not checked, and no finding in a Cantonese sentence is sure.</source>
        <translation>粤语用词未检查，粤语句子里的问题都不算确定。</translation>
    </message>
    <message>
        <source>Characters in the wrong order</source>
        <translation>字序颠倒</translation>
    </message>
    <message>
        <source>Click one of the book&apos;s files to open it.</source>
        <translation>单击书稿中的文件即可打开。</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>前后一致</translation>
    </message>
    <message>
        <source>Correct It as Plain Text</source>
        <translation>按纯文本改正</translation>
    </message>
    <message>
        <source>Corrected: {count}.</source>
        <translation>已修正 {count} 处。</translation>
    </message>
    <message>
        <source>Digits are grouped in threes (GB/T 15835)</source>
        <translation>多位数应每三位分一节（GB/T 15835）</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>语法</translation>
    </message>
    <message>
        <source>Hyphen in a range</source>
        <translation>表示起止误用短横线</translation>
    </message>
    <message>
        <source>If a text looks right only in the font that it was typed in, choose that font&apos;s file.</source>
        <translation>如果文稿只在输入时所用的字体下才显示正确，请选择该字体的文件。</translation>
    </message>
    <message>
        <source>Ignore &amp;Everywhere</source>
        <translation>全部忽略(&amp;E)</translation>
    </message>
    <message>
        <source>Ignore {count}</source>
        <translation>忽略 {count} 处</translation>
    </message>
    <message>
        <source>Ignore “{text}” everywhere</source>
        <translation>忽略所有的“{text}”</translation>
    </message>
    <message>
        <source>Ignore “{text}” here</source>
        <translation>忽略此处的“{text}”</translation>
    </message>
    <message>
        <source>Ignored: {count}.</source>
        <translation>已忽略 {count} 处。</translation>
    </message>
    <message>
        <source>Import Words and Rules</source>
        <translation>导入词语和规则</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In Order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>Insert “{new}”? ({reason})</source>
        <translation>此处是否应补“{new}”？（{reason}）</translation>
    </message>
    <message>
        <source>Insert “{text}”</source>
        <translation>补入“{text}”</translation>
    </message>
    <message>
        <source>Inside a quotation or a title, the marks are single</source>
        <translation>引号里的引号、书名号里的书名号应用单号</translation>
    </message>
    <message>
        <source>Invisible error</source>
        <translation>隐形错误</translation>
    </message>
    <message>
        <source>Japanese text was not checked.</source>
        <translation>日文未检查。</translation>
    </message>
    <message>
        <source>Keep My Changes</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Keys that differ from their letters: {keys}</source>
        <translation>与字母不同的按键：{keys}</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Latin or Chinese comma or full stop</source>
        <translation>中西文逗号、句号混用</translation>
    </message>
    <message>
        <source>Latin word written in two ways</source>
        <translation>外文词写法不一</translation>
    </message>
    <message>
        <source>Learning the shapes of this font. This is needed only once.</source>
        <translation>正在学习这种字体的字形，只需进行一次。</translation>
    </message>
    <message>
        <source>Leave It Unchanged</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Lengthens the backbone</source>
        <translation>加长字干</translation>
    </message>
    <message>
        <source>LibreOffice could not convert {path} in {seconds} seconds: save it as .docx in your word processor.</source>
        <translation>LibreOffice 未能在 {seconds} 秒内转换 {path}：请用文字处理软件另存为 .docx。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Likelier letters for an unknown word</source>
        <translation>生词更可能的拼写</translation>
    </message>
    <message>
        <source>Likely: 70% or more</source>
        <translation>较可能：70% 及以上</translation>
    </message>
    <message>
        <source>Line {line} is a second rule for {old}: keep one.</source>
        <translation>第 {line} 行是 {old} 的第二条规则：请只保留一条。</translation>
    </message>
    <message>
        <source>Line {line} is no rule: write it as old -&gt; new.</source>
        <translation>第 {line} 行不是规则：请写成“原词 -&gt; 新词”。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}</source>
        <translation>第 {line} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Makeshift dash</source>
        <translation>破折号不规范</translation>
    </message>
    <message>
        <source>Makeshift ellipsis</source>
        <translation>省略号不规范</translation>
    </message>
    <message>
        <source>Malformed number</source>
        <translation>数字写法不规范</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marks in a reference or an English paragraph</source>
        <translation>参考文献或英文段落中的标点</translation>
    </message>
    <message>
        <source>Menksoft code for {reading}</source>
        <translation>{reading} 的蒙科立编码</translation>
    </message>
    <message>
        <source>Menksoft private-use text</source>
        <translation>蒙科立私用区编码</translation>
    </message>
    <message>
        <source>Missing character</source>
        <translation>漏字</translation>
    </message>
    <message>
        <source>Misspelt English word</source>
        <translation>英文单词拼写错误</translation>
    </message>
    <message>
        <source>Misspelt idiom</source>
        <translation>成语写错</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>蒙古文</translation>
    </message>
    <message>
        <source>Mongolian sample</source>
        <translation>蒙古文示例</translation>
    </message>
    <message>
        <source>Mongolian text takes the mark {mark}</source>
        <translation>蒙古文应使用标点 {mark}</translation>
    </message>
    <message>
        <source>Mongolian toolbar</source>
        <translation>蒙古文工具栏</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More follow</source>
        <translation>后面还有</translation>
    </message>
    <message>
        <source>Name or term spelt in two ways</source>
        <translation>名称或术语写法不一</translation>
    </message>
    <message>
        <source>Narrow no-break space, before a suffix</source>
        <translation>窄不换行空格，用于词缀之前</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Next &amp;Pane</source>
        <translation>下一窗格(&amp;P)</translation>
    </message>
    <message>
        <source>Next Document</source>
        <translation>下一个文档</translation>
    </message>
    <message>
        <source>No caption reads {label}</source>
        <translation>没有编号为“{label}”的图题或表题</translation>
    </message>
    <message>
        <source>No space stands before a comma or a full stop</source>
        <translation>逗号、句号之前不加空格</translation>
    </message>
    <message>
        <source>No 、 stands before 等</source>
        <translation>“等”之前不用顿号</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Non-standard form of a word</source>
        <translation>非推荐词形</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
    </message>
    <message>
        <source>Not saved: the unreadable byte in line {line} cannot be kept. Delete or retype it.</source>
        <translation>未保存：第 {line} 行有无法识别的字节，不能保留。请删除或重新输入。</translation>
    </message>
    <message>
        <source>Not saved: {encoding} cannot hold {character} (U+{code}) in line {line}. Save as UTF-8 instead.</source>
        <translation>未保存：{encoding} 无法容纳第 {line} 行的 {character}（U+{code}）。请改存为 UTF-8。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing can be stored in {path}: {reason}.</source>
        <translation>无法在 {path} 中存储：{reason}。</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>没有需要修改的地方。</translation>
    </message>
    <message>
        <source>Nothing was fixed: the document is not open, or its type is unknown.</source>
        <translation>未作改正：文档没有打开，或类型未知。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Old version</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>One entry a line. A word is never flagged. A rule, written old -&gt; new, is always suggested.</source>
        <translation>每行一条。词语不会再被标出；规则写成“原词 -&gt; 新词”，每次遇到都会提示。</translation>
    </message>
    <message>
        <source>One mark is enough here</source>
        <translation>此处用一个标点即可</translation>
    </message>
    <message>
        <source>One negation too many or too few</source>
        <translation>否定不当</translation>
    </message>
    <message>
        <source>One space is enough here</source>
        <translation>此处用一个空格即可</translation>
    </message>
    <message>
        <source>Only Word files can hold tracked changes.</source>
        <translation>只有 Word 文件可以保存修订。</translation>
    </message>
    <message>
        <source>Only a PDF can hold highlights.</source>
        <translation>只有 PDF 文件可以保存高亮。</translation>
    </message>
    <message>
        <source>Only the text of {path} could be recovered.</source>
        <translation>{path} 只恢复了文字。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Folder as a Book…</source>
        <translation>打开书稿文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Document…</source>
        <translation>打开文档…</translation>
    </message>
    <message>
        <source>Open a Folder as a Book</source>
        <translation>打开书稿文件夹</translation>
    </message>
    <message>
        <source>Open a Folder as a Book…</source>
        <translation>打开书稿文件夹…</translation>
    </message>
    <message>
        <source>Open a Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>已打开的文档</translation>
    </message>
    <message>
        <source>Other half-width mark</source>
        <translation>其他半角标点</translation>
    </message>
    <message>
        <source>Other word processors</source>
        <translation>其他文字处理软件的文档</translation>
    </message>
    <message>
        <source>Other wrong character</source>
        <translation>其他别字</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>PDF proof</source>
        <translation>PDF 校样</translation>
    </message>
    <message>
        <source>Page for printing</source>
        <translation>打印用网页</translation>
    </message>
    <message>
        <source>Page {page}</source>
        <translation>第 {page} 页</translation>
    </message>
    <message>
        <source>Paragraph without a full stop</source>
        <translation>段末缺句号</translation>
    </message>
    <message>
        <source>Paragraphs of an EPUB book cannot be split, joined or added here: use your EPUB editor.</source>
        <translation>EPUB 电子书的段落不能在这里拆分、合并或添加：请使用 EPUB 编辑器。</translation>
    </message>
    <message>
        <source>Per 10,000 characters</source>
        <translation>每万字</translation>
    </message>
    <message>
        <source>Pictures, code and addresses cannot be deleted or added here: use your EPUB editor.</source>
        <translation>图片、代码和网址不能在这里删除或添加：请使用 EPUB 编辑器。</translation>
    </message>
    <message>
        <source>Pictures, note marks and page breaks cannot be deleted or added here: use your word processor.</source>
        <translation>图片、注释标记和分页符不能在这里删除或添加：请使用文字处理软件。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place in the wrong province or city</source>
        <translation>地名与所属省市不符</translation>
    </message>
    <message>
        <source>Plain space before a suffix</source>
        <translation>词缀前用了普通空格</translation>
    </message>
    <message>
        <source>Port {port} is in use: stop the program that has it, or choose another with --port.</source>
        <translation>端口 {port} 已被占用：请停止占用它的程序，或用 --port 另选端口。</translation>
    </message>
    <message>
        <source>Previous Document</source>
        <translation>上一个文档</translation>
    </message>
    <message>
        <source>Progress of the check</source>
        <translation>检查进度</translation>
    </message>
    <message>
        <source>Proofreader</source>
        <translation>校对</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>标点</translation>
    </message>
    <message>
        <source>Put the caret in a sentence to see what the model weighs at each place.</source>
        <translation>把光标放进句子，即可看到模型在每个位置权衡的候选。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>疑问</translation>
    </message>
    <message>
        <source>Question for the author</source>
        <translation>请作者核实的问题</translation>
    </message>
    <message>
        <source>Question with a full stop</source>
        <translation>疑问句误用句号</translation>
    </message>
    <message>
        <source>Quotation mark facing the wrong way</source>
        <translation>引号方向有误</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Range that runs backwards</source>
        <translation>起止颠倒的范围</translation>
    </message>
    <message>
        <source>Range with %, 万 or 亿 at one end only</source>
        <translation>数值范围只有一端带 %、万或亿</translation>
    </message>
    <message>
        <source>Re&amp;cord</source>
        <translation>记录(&amp;C)</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Read {name} again, and lose your unsaved changes?</source>
        <translation>重新读取 {name}，并放弃未保存的修改？</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>修改记录</translation>
    </message>
    <message>
        <source>Redundancy that is in common use</source>
        <translation>习用的语义重复</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>以指定编码重新打开(&amp;E)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Right shape, wrong letters</source>
        <translation>字形正确，字母错误</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save a Marked Copy</source>
        <translation>保存批注副本</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>保存为 UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>保存对 {name} 的修改？</translation>
    </message>
    <message>
        <source>Saved a marked copy.</source>
        <translation>已保存批注副本。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Saving makes a new .docx file, whose layout may differ. The original stays as it is.</source>
        <translation>保存时会生成新的 .docx 文件，版式可能略有不同。原文件保持不变。</translation>
    </message>
    <message>
        <source>Second variant of the letter before</source>
        <translation>前一字母的第二变体</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Selected: {counts}</source>
        <translation>已选：{counts}</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Sentence with no subject</source>
        <translation>句子缺主语</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settled: {text}</source>
        <translation>无疑问：{text}</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Show &amp;Joiners</source>
        <translation>显示控制符(&amp;J)</translation>
    </message>
    <message>
        <source>Show All Ignored Findings Again…</source>
        <translation>重新显示所有已忽略的问题…</translation>
    </message>
    <message>
        <source>Shown on tracked changes and comments</source>
        <translation>显示在修订和批注上</translation>
    </message>
    <message>
        <source>Simplified and Traditional mixed</source>
        <translation>繁简混用</translation>
    </message>
    <message>
        <source>Some of this text is in Menksoft code, which only Menksoft fonts can show.</source>
        <translation>部分文字使用蒙科立编码，只有蒙科立字体才能显示。</translation>
    </message>
    <message>
        <source>Something extra</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>Something missing</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Something went wrong. Please save your work and start again.</source>
        <translation>程序出错了。请保存文稿后重新启动。</translation>
    </message>
    <message>
        <source>Space beside a full-width mark</source>
        <translation>全角标点旁的空格</translation>
    </message>
    <message>
        <source>Space inside a sentence</source>
        <translation>句中多余的空格</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>错别字</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Start a New One</source>
        <translation>新建文档</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Straight quotation marks</source>
        <translation>直引号</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Suffix against vowel harmony</source>
        <translation>词缀不合元音和谐</translation>
    </message>
    <message>
        <source>Suffix or particle typed twice</source>
        <translation>词缀或小品词重复</translation>
    </message>
    <message>
        <source>Suffix that does not fit its stem</source>
        <translation>词缀与词干不配</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>Sure: 90% or more</source>
        <translation>确定：90% 及以上</translation>
    </message>
    <message>
        <source>Sure: {count}</source>
        <translation>确定：{count} 处</translation>
    </message>
    <message>
        <source>Switch This &amp;Rule Off</source>
        <translation>关闭这条规则(&amp;R)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text cannot be saved as {path}: end the name in .txt.</source>
        <translation>文本不能保存为 {path}：文件名须以 .txt 结尾。</translation>
    </message>
    <message>
        <source>Text in the arguments of these commands is not checked: {names}.</source>
        <translation>这些命令的参数中的文字未检查：{names}。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Text with a phonetic guide is not checked.</source>
        <translation>带拼音指南的文字未检查。</translation>
    </message>
    <message>
        <source>The CPU was used instead of the GPU. {trouble}</source>
        <translation>已改用 CPU。{trouble}</translation>
    </message>
    <message>
        <source>The GPU failed: {reason}</source>
        <translation>GPU 出错：{reason}</translation>
    </message>
    <message>
        <source>The GPU has too little free memory.</source>
        <translation>GPU 可用显存不足。</translation>
    </message>
    <message>
        <source>The Mongolian is not checked: this PDF does not store it as it was typed. Check the document that it was made from.</source>
        <translation>蒙古文未检查：这份 PDF 没有按输入时的编码存储文字。请检查生成它的原稿。</translation>
    </message>
    <message>
        <source>The Mongolian model file {path} is missing or damaged: install again.</source>
        <translation>蒙古文模型文件 {path} 缺失或已损坏：请重新安装。</translation>
    </message>
    <message>
        <source>The Whole Book</source>
        <translation>全书</translation>
    </message>
    <message>
        <source>The cache holds {size} MB of encrypted results, so that a checked text reopens quickly. Clear it?</source>
        <translation>缓存中有 {size} MB 加密的检查结果，用于快速重新打开检查过的文稿。要清除吗？</translation>
    </message>
    <message>
        <source>The calendar has no such date</source>
        <translation>日历上没有这一天</translation>
    </message>
    <message>
        <source>The check failed: {reason}.</source>
        <translation>检查失败：{reason}。</translation>
    </message>
    <message>
        <source>The checker could not be started: {reason}.</source>
        <translation>无法启动检查程序：{reason}。</translation>
    </message>
    <message>
        <source>The checker has stopped. You can still edit and save.</source>
        <translation>检查程序已停止。仍可继续编辑和保存。</translation>
    </message>
    <message>
        <source>The clock has no such time</source>
        <translation>没有这个时刻</translation>
    </message>
    <message>
        <source>The file is saved, but its record is not. {reason}</source>
        <translation>文件已保存，但修改记录未能保存。{reason}</translation>
    </message>
    <message>
        <source>The font {path} cannot be read.</source>
        <translation>无法读取字体 {path}。</translation>
    </message>
    <message>
        <source>The heading itself reads {title}</source>
        <translation>正文中的标题是“{title}”</translation>
    </message>
    <message>
        <source>The installed PyTorch does not support this GPU.</source>
        <translation>已安装的 PyTorch 不支持此 GPU。</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言在下次启动时生效。</translation>
    </message>
    <message>
        <source>The markup that opens in line {line} is never closed, so some text may go unchecked.</source>
        <translation>第 {line} 行开始的标记没有闭合，部分文字可能未检查。</translation>
    </message>
    <message>
        <source>The model file {path} is damaged or missing: install Proofreader again.</source>
        <translation>模型文件 {path} 已损坏或缺失：请重新安装。</translation>
    </message>
    <message>
        <source>The nought in a year is 〇 (GB/T 15835)</source>
        <translation>年份中的零应写作“〇”（GB/T 15835）</translation>
    </message>
    <message>
        <source>The number {number} is used twice</source>
        <translation>序号 {number} 重复</translation>
    </message>
    <message>
        <source>The numbering skips {number}</source>
        <translation>序号缺 {number}</translation>
    </message>
    <message>
        <source>The other commas here are half-width, with a space</source>
        <translation>此处其他逗号都是半角，后加空格</translation>
    </message>
    <message>
        <source>The paragraph ends without a full stop</source>
        <translation>段末缺少句号</translation>
    </message>
    <message>
        <source>The parts of a name are divided by {mark}, with no space</source>
        <translation>人名各部分之间应用间隔号“{mark}”，不加空格</translation>
    </message>
    <message>
        <source>The range ends before it starts</source>
        <translation>终止时间早于起始时间</translation>
    </message>
    <message>
        <source>The report would overwrite {path}.</source>
        <translation>勘误表会覆盖 {path}。</translation>
    </message>
    <message>
        <source>The rest of the document ends its sentences with {mark}</source>
        <translation>本文其余句子都以“{mark}”结尾</translation>
    </message>
    <message>
        <source>The rest of the document has a space between Chinese and Latin text</source>
        <translation>本文其余各处的中西文之间都加空格</translation>
    </message>
    <message>
        <source>The rest of the document has no space between Chinese and Latin text</source>
        <translation>本文其余各处的中西文之间都不加空格</translation>
    </message>
    <message>
        <source>The rest of the document puts Latin text in full-width brackets</source>
        <translation>本文其余各处的西文都用全角括号</translation>
    </message>
    <message>
        <source>The rule is off. Settings can switch it on again.</source>
        <translation>这条规则已关闭，可在“设置”中重新开启。</translation>
    </message>
    <message>
        <source>The same thing said twice</source>
        <translation>语义重复</translation>
    </message>
    <message>
        <source>The text has changed: choose the action again.</source>
        <translation>正文已改变：请重新选择操作。</translation>
    </message>
    <message>
        <source>The text is unchanged. Undo brings the list back.</source>
        <translation>正文未改变。撤销即可恢复列表。</translation>
    </message>
    <message>
        <source>The two brackets of a pair differ in width</source>
        <translation>前后括号的全半角不一致</translation>
    </message>
    <message>
        <source>The type of a source follows its title directly (GB/T 7714)</source>
        <translation>文献类型标识应紧接题名（GB/T 7714）</translation>
    </message>
    <message>
        <source>The type of {name} is unknown. If it holds data, code or markup, correcting everything at once can damage it.</source>
        <translation>{name} 的类型未知。如果其中有数据、代码或标记，一次全部改正可能损坏文件。</translation>
    </message>
    <message>
        <source>The unit&apos;s symbol is {symbol} (GB 3100)</source>
        <translation>这个单位的符号是 {symbol}（GB 3100）</translation>
    </message>
    <message>
        <source>The word is typed twice</source>
        <translation>这个词重复输入了</translation>
    </message>
    <message>
        <source>The year in a document&apos;s number takes the brackets 〔〕 (GB/T 9704)</source>
        <translation>发文字号中的年份应用六角括号〔〕（GB/T 9704）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There is no rule {rule}: proofreader rules lists them.</source>
        <translation>没有名为 {rule} 的规则：可用 proofreader rules 查看。</translation>
    </message>
    <message>
        <source>These files could not be checked, and will be left out: {names}</source>
        <translation>这些文件无法检查，将不列入：{names}</translation>
    </message>
    <message>
        <source>These pages are blank, pictures or scans, and are not checked: {pages}.</source>
        <translation>这些页是空白页、图片或扫描件，未检查：{pages}。</translation>
    </message>
    <message>
        <source>Third variant of the letter before</source>
        <translation>前一字母的第三变体</translation>
    </message>
    <message>
        <source>This File</source>
        <translation>当前文件</translation>
    </message>
    <message>
        <source>This PDF does not say what {count} of its characters are, so they are not checked. Check the document that it was made from.</source>
        <translation>这份 PDF 中有 {count} 个字符无法识别，未检查。请检查生成它的原稿。</translation>
    </message>
    <message>
        <source>This file has no paragraph to write in: add one in your word processor.</source>
        <translation>这个文件没有可写入的段落：请先在文字处理软件中添加一段。</translation>
    </message>
    <message>
        <source>This font has no even backbone, so shapes cannot be matched in it.</source>
        <translation>这种字体的字干不均匀，无法用它比对字形。</translation>
    </message>
    <message>
        <source>This is unsaved work from {time}, recovered after a crash. Save it to keep it.</source>
        <translation>这是程序意外退出后恢复的文稿（{time}），尚未保存。要保留请保存。</translation>
    </message>
    <message>
        <source>This time is not in the morning</source>
        <translation>这个时刻不在上午</translation>
    </message>
    <message>
        <source>Thorough: fewer missed errors</source>
        <translation>严格：漏报更少</translation>
    </message>
    <message>
        <source>Titles and quotations in a row usually take no 、 (GB/T 15834)</source>
        <translation>并列的书名号、引号之间通常不用顿号（GB/T 15834）</translation>
    </message>
    <message>
        <source>Todo, Sibe or Manchu text was not checked.</source>
        <translation>托忒文、锡伯文或满文未检查。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Try the Chinese Sample</source>
        <translation>试试中文示例</translation>
    </message>
    <message>
        <source>Try the Mongolian Sample</source>
        <translation>试试蒙古文示例</translation>
    </message>
    <message>
        <source>Tungaamal keyboard letters</source>
        <translation>Tungaamal 键盘字母</translation>
    </message>
    <message>
        <source>Tungaamal letters for {reading}</source>
        <translation>{reading} 的 Tungaamal 写法</translation>
    </message>
    <message>
        <source>Two constructions run together</source>
        <translation>句式杂糅</translation>
    </message>
    <message>
        <source>Two forms of one word in a document</source>
        <translation>同一文档中的异形词</translation>
    </message>
    <message>
        <source>Two neighbouring digits for a rough number take no 、</source>
        <translation>相邻两个数字连用表示概数时，中间不用顿号</translation>
    </message>
    <message>
        <source>Type or paste Chinese or Mongolian text</source>
        <translation>输入或粘贴中文、蒙古文</translation>
    </message>
    <message>
        <source>Type with &amp;Latin Keys</source>
        <translation>用拉丁键盘输入(&amp;L)</translation>
    </message>
    <message>
        <source>Typed in the font</source>
        <translation>输入时所用字体</translation>
    </message>
    <message>
        <source>Typed: {reading}</source>
        <translation>原文：{reading}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Uneven spacing around Latin text</source>
        <translation>中西文之间的空格不一致</translation>
    </message>
    <message>
        <source>Unpaired quotation mark or bracket</source>
        <translation>引号或括号不成对</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered after a crash. {reason}</source>
        <translation>如果程序意外退出，未保存的文稿将无法恢复。{reason}</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Use the Standard</source>
        <translation>使用标准字体</translation>
    </message>
    <message>
        <source>Use {form} everywhere</source>
        <translation>统一为“{form}”</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>使用指南(&amp;G)</translation>
    </message>
    <message>
        <source>User Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Vowel separator, before a detached final a or e</source>
        <translation>元音分隔符，用于词末分写的 a 或 e 之前</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>WebVTT subtitles</source>
        <translation>WebVTT 字幕</translation>
    </message>
    <message>
        <source>What should the errata cover?</source>
        <translation>要导出哪个范围的勘误表？</translation>
    </message>
    <message>
        <source>Which word or name should never be flagged?</source>
        <translation>哪个词语或名称不应再被标出？</translation>
    </message>
    <message>
        <source>Whole book</source>
        <translation>全书</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>WordArt and watermarks are not checked.</source>
        <translation>艺术字和水印未检查。</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>文字改动</translation>
    </message>
    <message>
        <source>Words and rules</source>
        <translation>词语和规则</translation>
    </message>
    <message>
        <source>Words in a list are divided by 、</source>
        <translation>并列词语之间应用顿号</translation>
    </message>
    <message>
        <source>Words that do not pair</source>
        <translation>关联词语搭配不当</translation>
    </message>
    <message>
        <source>Words {words} · Characters {characters}</source>
        <translation>字数 {words} · 字符 {characters}</translation>
    </message>
    <message>
        <source>Wrong Traditional form</source>
        <translation>繁体字用字不当</translation>
    </message>
    <message>
        <source>Wrong character with a similar shape</source>
        <translation>形近别字</translation>
    </message>
    <message>
        <source>Wrong character with a similar sound</source>
        <translation>音近别字</translation>
    </message>
    <message>
        <source>Wrong character with the same sound</source>
        <translation>同音别字</translation>
    </message>
    <message>
        <source>Wrong dot in a name</source>
        <translation>人名中的间隔号有误</translation>
    </message>
    <message>
        <source>Wrong kind of numeral</source>
        <translation>数字形式不当</translation>
    </message>
    <message>
        <source>Wrong mark after a list number</source>
        <translation>序号后的标点有误</translation>
    </message>
    <message>
        <source>Wrong measure word</source>
        <translation>量词不当</translation>
    </message>
    <message>
        <source>Year with two digits</source>
        <translation>年份只写两位</translation>
    </message>
    <message>
        <source>Your corrections and queries are listed here.</source>
        <translation>你的修改和存疑会列在这里。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your own replacement rules</source>
        <translation>自定义替换规则</translation>
    </message>
    <message>
        <source>Your rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Zero-width joiner, for a joined form</source>
        <translation>零宽连接符，用于连写形式</translation>
    </message>
    <message>
        <source>Zero-width non-joiner, for an unjoined form</source>
        <translation>零宽不连接符，用于不连写形式</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>a Simplified character in Traditional text</source>
        <translation>繁体文中夹有简体字</translation>
    </message>
    <message>
        <source>a Traditional character in Simplified text</source>
        <translation>简体文中夹有繁体字</translation>
    </message>
    <message>
        <source>a dot is missing or out of place</source>
        <translation>少了点，或点的位置不对</translation>
    </message>
    <message>
        <source>a letter is missing</source>
        <translation>少了一个字母</translation>
    </message>
    <message>
        <source>a letter too many</source>
        <translation>多了一个字母</translation>
    </message>
    <message>
        <source>a tooth is missing</source>
        <translation>少了一个字牙</translation>
    </message>
    <message>
        <source>a tooth too many</source>
        <translation>多了一个字牙</translation>
    </message>
    <message>
        <source>after {letter} this suffix is written -{form}</source>
        <translation>在 {letter} 之后，这个词缀写作 -{form}</translation>
    </message>
    <message>
        <source>by vowel harmony this stem takes {reading}</source>
        <translation>按元音和谐，这个词干应接 {reading}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已改</translation>
    </message>
    <message>
        <source>does not fit the context</source>
        <translation>与上下文不符</translation>
    </message>
    <message>
        <source>endnote</source>
        <translation>尾注</translation>
    </message>
    <message>
        <source>extra character</source>
        <translation>多字</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>header</source>
        <translation>页眉</translation>
    </message>
    <message>
        <source>in the wrong order</source>
        <translation>字序颠倒</translation>
    </message>
    <message>
        <source>missing character</source>
        <translation>漏字</translation>
    </message>
    <message>
        <source>misspelt idiom</source>
        <translation>成语写错</translation>
    </message>
    <message>
        <source>one letter is wrong</source>
        <translation>有一个字母写错</translation>
    </message>
    <message>
        <source>open</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>第 {number} 段</translation>
    </message>
    <message>
        <source>probably a misspelling of {word}</source>
        <translation>可能是 {word} 的拼写错误</translation>
    </message>
    <message>
        <source>queried</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>same sound: {reading}</source>
        <translation>同音：{reading}</translation>
    </message>
    <message>
        <source>similar shape</source>
        <translation>形近</translation>
    </message>
    <message>
        <source>similar sound: {reading}</source>
        <translation>音近：{reading}</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>text box</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>the capital is {place}</source>
        <translation>省会（首府）是{place}</translation>
    </message>
    <message>
        <source>the standard form is {word} (第一批异形词整理表)</source>
        <translation>推荐词形是“{word}”（《第一批异形词整理表》）</translation>
    </message>
    <message>
        <source>the suffix -{form} takes MVS, as others here do</source>
        <translation>词缀 -{form} 之前应与本文其他词缀一样使用 MVS</translation>
    </message>
    <message>
        <source>the suffix -{form} takes a narrow no-break space</source>
        <translation>词缀 -{form} 之前应使用窄不换行空格</translation>
    </message>
    <message>
        <source>two letters are swapped</source>
        <translation>两个字母颠倒了</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>手动修改</translation>
    </message>
    <message>
        <source>typed twice</source>
        <translation>重复输入</translation>
    </message>
    <message>
        <source>with both {other} and {word}, the sentence has no subject</source>
        <translation>“{other}”与“{word}”同用，句子缺少主语</translation>
    </message>
    <message>
        <source>written in two ways: {usual} ({usual_count}×) and {form} ({count}×)</source>
        <translation>写法不一：“{usual}”{usual_count} 次，“{form}”{count} 次</translation>
    </message>
    <message>
        <source>your dictionary has {word}</source>
        <translation>你的词典中写作“{word}”</translation>
    </message>
    <message>
        <source>your rule: {old} → {new}</source>
        <translation>自定义规则：{old} → {new}</translation>
    </message>
    <message>
        <source>{corrected} corrected, {queried} queried</source>
        <translation>已改 {corrected} 处，存疑 {queried} 处</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>找到 {count} 处</translation>
    </message>
    <message>
        <source>{count} in the book</source>
        <translation>全书共 {count} 处</translation>
    </message>
    <message>
        <source>{count} replaced</source>
        <translation>已替换 {count} 处</translation>
    </message>
    <message>
        <source>{count}, and {hidden} hidden</source>
        <translation>{count}，另有 {hidden} 处隐藏</translation>
    </message>
    <message>
        <source>{date} falls on 星期{day}</source>
        <translation>{date}是星期{day}</translation>
    </message>
    <message>
        <source>{encoding} is no known encoding: try utf-8, utf-16, gb18030 or big5.</source>
        <translation>{encoding} 不是已知的编码：请试试 utf-8、utf-16、gb18030 或 big5。</translation>
    </message>
    <message>
        <source>{entry} is not in your dictionary.</source>
        <translation>词典中没有 {entry}。</translation>
    </message>
    <message>
        <source>{mark} has no partner</source>
        <translation>{mark} 不成对</translation>
    </message>
    <message>
        <source>{mark} pairs with {partner}</source>
        <translation>{mark} 应与 {partner} 配对</translation>
    </message>
    <message>
        <source>{name} errata</source>
        <translation>{name} 勘误表</translation>
    </message>
    <message>
        <source>{name} marked</source>
        <translation>{name} 批注本</translation>
    </message>
    <message>
        <source>{noun} is counted with {measure}</source>
        <translation>“{noun}”的量词应为“{measure}”</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第 {number} / {count} 处</translation>
    </message>
    <message>
        <source>{other} and {word} belong to two different constructions</source>
        <translation>“{other}”与“{word}”分属两种句式</translation>
    </message>
    <message>
        <source>{other} with {word} says the opposite of what is meant</source>
        <translation>“{other}”与“{word}”同用，意思正好相反</translation>
    </message>
    <message>
        <source>{path} can be checked, but not changed.</source>
        <translation>{path} 只能检查，不能修改。</translation>
    </message>
    <message>
        <source>{path} cannot be read in another format.</source>
        <translation>{path} 不能按其他格式读取。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>{path} cannot hold comments: use --report instead.</source>
        <translation>{path} 不能保存批注：请改用 --report。</translation>
    </message>
    <message>
        <source>{path} defines entities within entities, which can grow without end: it is not read.</source>
        <translation>{path} 含有层层嵌套的实体定义，可能无限膨胀，因此不予读取。</translation>
    </message>
    <message>
        <source>{path} does not exist.</source>
        <translation>{path} 不存在。</translation>
    </message>
    <message>
        <source>{path} has a chapter that is not in UTF-8, {name}: export it again.</source>
        <translation>{path} 中的章节 {name} 不是 UTF-8 编码：请重新导出。</translation>
    </message>
    <message>
        <source>{path} has a password: ask for a copy without one.</source>
        <translation>{path} 有密码：请索取没有密码的副本。</translation>
    </message>
    <message>
        <source>{path} has an unreadable byte in line {line} (byte {byte}): to open it, name its encoding, such as UTF-8, GB18030, Big5 or Big5-HKSCS.</source>
        <translation>{path} 第 {line} 行（第 {byte} 字节）有无法识别的字节：要打开它，请指定编码，如 UTF-8、GB18030、Big5 或 Big5-HKSCS。</translation>
    </message>
    <message>
        <source>{path} has formulas that would be lost: install LibreOffice Math too.</source>
        <translation>{path} 含有公式，转换时会丢失：请再安装 LibreOffice Math。</translation>
    </message>
    <message>
        <source>{path} has no text: it seems to be a scan. Run text recognition (OCR) on it first.</source>
        <translation>{path} 没有文字，可能是扫描件。请先进行文字识别（OCR）。</translation>
    </message>
    <message>
        <source>{path} holds no document that can be checked.</source>
        <translation>{path} 中没有可以检查的文档。</translation>
    </message>
    <message>
        <source>{path} holds no {suffixes} file.</source>
        <translation>{path} 中没有 {suffixes} 文件。</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>{path} is damaged or has a password: open it in your word processor and save it as .docx.</source>
        <translation>{path} 已损坏或有密码：请用文字处理软件打开并另存为 .docx。</translation>
    </message>
    <message>
        <source>{path} is damaged or no ASS file: let your subtitle editor repair it.</source>
        <translation>{path} 已损坏或不是 ASS 文件：请用字幕编辑器修复。</translation>
    </message>
    <message>
        <source>{path} is damaged or no EPUB book: export it again from its source.</source>
        <translation>{path} 已损坏或不是 EPUB 电子书：请从原稿重新导出。</translation>
    </message>
    <message>
        <source>{path} is damaged or no PDF: export it again from its source.</source>
        <translation>{path} 已损坏或不是 PDF 文件：请从原稿重新导出。</translation>
    </message>
    <message>
        <source>{path} is damaged or no WebVTT file: it must start with WEBVTT.</source>
        <translation>{path} 已损坏或不是 WebVTT 文件：文件须以 WEBVTT 开头。</translation>
    </message>
    <message>
        <source>{path} is damaged or no Word file: let your word processor repair it and save a copy.</source>
        <translation>{path} 已损坏或不是 Word 文件：请用文字处理软件修复后另存一份。</translation>
    </message>
    <message>
        <source>{path} is encrypted: open it in your word processor and save it with no password.</source>
        <translation>{path} 已加密：请用文字处理软件打开，去掉密码后保存。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Proofreader and is left alone.</source>
        <translation>{path} 来自更新版本的程序，未作改动。</translation>
    </message>
    <message>
        <source>{path} is in Strict Open XML: save it as an ordinary Word document.</source>
        <translation>{path} 是 Strict Open XML 格式：请另存为普通的 Word 文档。</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {limit} MB: split it.</source>
        <translation>{path} 超过 {limit} MB 的上限：请拆分。</translation>
    </message>
    <message>
        <source>{path} is locked with DRM: ask for a copy without it.</source>
        <translation>{path} 有 DRM 保护：请索取没有保护的副本。</translation>
    </message>
    <message>
        <source>{path} is never overwritten: name a copy with -o.</source>
        <translation>{path} 不会被覆盖：请用 -o 指定副本的名称。</translation>
    </message>
    <message>
        <source>{path} is never overwritten: save a copy under another name that ends in {suffix}.</source>
        <translation>{path} 不会被覆盖：请另存副本，文件名以 {suffix} 结尾。</translation>
    </message>
    <message>
        <source>{path} is not a font with Mongolian letters.</source>
        <translation>{path} 不是含有蒙古文字母的字体。</translation>
    </message>
    <message>
        <source>{path} is not an ordinary file: choose another name.</source>
        <translation>{path} 不是普通文件：请换一个名称。</translation>
    </message>
    <message>
        <source>{path} is not text in UTF-8, UTF-16, GB18030 or Big5: if it is text, name its encoding.</source>
        <translation>{path} 不是 UTF-8、UTF-16、GB18030 或 Big5 文本：如果确是文本，请指定编码。</translation>
    </message>
    <message>
        <source>{path} is not text or .docx: open it in your word processor and save it as .docx.</source>
        <translation>{path} 不是文本或 .docx 文件：请用文字处理软件打开并另存为 .docx。</translation>
    </message>
    <message>
        <source>{path} is not valid {encoding}, from line {line} (byte {byte}): open it with another encoding.</source>
        <translation>{path} 从第 {line} 行（第 {byte} 字节）起不是有效的 {encoding}：请用其他编码打开。</translation>
    </message>
    <message>
        <source>{path} is past the limit of {pages} pages or {characters} characters: split it.</source>
        <translation>{path} 超过 {pages} 页或 {characters} 个字符的上限：请拆分。</translation>
    </message>
    <message>
        <source>{path} is the file to be fixed: use --in-place to overwrite it.</source>
        <translation>{path} 正是要修改的文件：要覆盖它，请使用 --in-place。</translation>
    </message>
    <message>
        <source>{path} is too large for a book: the limit is {files} files and {size} MB.</source>
        <translation>{path} 太大，不能作为书稿打开：上限是 {files} 个文件、{size} MB。</translation>
    </message>
    <message>
        <source>{path} looks garbled as GB18030: name its encoding, such as Big5.</source>
        <translation>{path} 按 GB18030 读取像是乱码：请指定编码，如 Big5。</translation>
    </message>
    <message>
        <source>{path} needs LibreOffice: install it from libreoffice.org, or save the file as .docx in your word processor.</source>
        <translation>打开 {path} 需要 LibreOffice：请从 libreoffice.org 安装，或用文字处理软件另存为 .docx。</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {limit} MB: split it.</source>
        <translation>{path} 解压后超过 {limit} MB 的上限：请拆分。</translation>
    </message>
    <message>
        <source>{path} was damaged and is set aside as {aside}.</source>
        <translation>{path} 已损坏，已改名为 {aside} 留存。</translation>
    </message>
    <message>
        <source>{path} was not fixed: its type is unknown, and fixes would damage data or code. If it is prose, add --as text.</source>
        <translation>{path} 未改正：文件类型未知，改正会损坏数据或代码。如果它是普通文章，请加上 --as text。</translation>
    </message>
    <message>
        <source>{path} was not saved and is unchanged: an edit cannot be written back safely.</source>
        <translation>{path} 未保存，原文件未变：有一处修改无法安全写回。</translation>
    </message>
    <message>
        <source>{path} was not saved and is unchanged: it or its folder is read-only, or another program holds it.</source>
        <translation>{path} 未保存，原文件未变：文件或其文件夹为只读，或正被其他程序占用。</translation>
    </message>
    <message>
        <source>{path} was not saved and is unchanged: the disk is full.</source>
        <translation>{path} 未保存，原文件未变：磁盘已满。</translation>
    </message>
    <message>
        <source>{path} was not saved and is unchanged: {reason}.</source>
        <translation>{path} 未保存，原文件未变：{reason}。</translation>
    </message>
    <message>
        <source>{path} was not saved: another program has changed it.</source>
        <translation>{path} 未保存：它已被其他程序修改。</translation>
    </message>
    <message>
        <source>{path} was not saved: its folder does not exist.</source>
        <translation>{path} 未保存：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>{percent} sure</source>
        <translation>把握 {percent}</translation>
    </message>
    <message>
        <source>{place} is in no province</source>
        <translation>{place}不隶属于任何省</translation>
    </message>
    <message>
        <source>{place} is in {outer}</source>
        <translation>{place}属于{outer}</translation>
    </message>
    <message>
        <source>{reason} ({standard})</source>
        <translation>{reason}（{standard}）</translation>
    </message>
    <message>
        <source>{text}, suggested: {offers}</source>
        <translation>{text}，建议：{offers}</translation>
    </message>
    <message>
        <source>{typed} looks the same, but {reading} fits better</source>
        <translation>{typed} 字形相同，但 {reading} 更合适</translation>
    </message>
    <message>
        <source>{word} does not pair with {other}</source>
        <translation>“{word}”与“{other}”不搭配</translation>
    </message>
    <message>
        <source>{word} is redundant beside {other}</source>
        <translation>“{word}”与“{other}”语义重复</translation>
    </message>
    <message>
        <source>{wrong} typed for {right}: {reading}</source>
        <translation>把 {right} 打成了 {wrong}：{reading}</translation>
    </message>
    <message>
        <source>、 after a list number in digits</source>
        <translation>阿拉伯数字序号后用顿号</translation>
    </message>
    <message>
        <source>、 between titles or quotations</source>
        <translation>书名号、引号之间的顿号</translation>
    </message>
    <message>
        <source>、 where none belongs</source>
        <translation>多余的顿号</translation>
    </message>
    <message>
        <source>地 links a manner to the verb after it</source>
        <translation>“地”连接状语和后面的动词</translation>
    </message>
    <message>
        <source>得 links a verb to its result or degree</source>
        <translation>“得”连接动词和表示结果或程度的补语</translation>
    </message>
    <message>
        <source>的 links a description to a noun</source>
        <translation>“的”连接定语和名词</translation>
    </message>
    <message>
        <source>的, 地 and 得</source>
        <translation>的、地、得</translation>
    </message>
</context>
</TS>
