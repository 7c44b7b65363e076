<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <source>A dot marks what was typed. The blue path is the best.</source>
        <translation>圆点标出原文，蓝线是最佳路径。</translation>
    </message>
    <message>
        <source>A paragraph with a field or a form control cannot be split here: use your word processor.</source>
        <translation>含有域或窗体控件的段落不能在这里拆分：请使用文字处理软件。</translation>
    </message>
    <message>
        <source>A report cannot be saved as {path}: end the name in .html or .xlsx.</source>
        <translation>勘误表不能保存为 {path}：文件名须以 .html 或 .xlsx 结尾。</translation>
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
        <source>Add to &amp;Dictionary</source>
        <translation>加入词典(&amp;D)</translation>
    </message>
    <message>
        <source>Add to Dictionary</source>
        <translation>加入词典</translation>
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
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>按字形</translation>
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
        <source>Careful: fewer false alarms</source>
        <translation>谨慎：误报更少</translation>
    </message>
    <message>
        <source>Cells, notes, headers and sections cannot be joined or added here: use your word processor.</source>
        <translation>单元格、注释、页眉和节不能在这里合并或添加：请使用文字处理软件。</translation>
    </message>
    <message>
        <source>Character or word typed twice</source>
        <translation>字词重复</translation>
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
        <source>Choose a Mongolian Font</source>
        <translation>选择蒙古文字体</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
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
        <source>Comments are not checked.</source>
        <translation>批注未检查。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握</translation>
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
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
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
        <source>Doubled punctuation</source>
        <translation>标点重复</translation>
    </message>
    <message>
        <source>E&amp;xport Errata…</source>
        <translation>导出勘误表(&amp;X)…</translation>
    </message>
    <message>
        <source>Edit Dictionar&amp;y…</source>
        <translation>编辑词典(&amp;Y)…</translation>
    </message>
    <message>
        <source>Errata</source>
        <translation>勘误表</translation>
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
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra character</source>
        <translation>多字</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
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
        <source>Findings</source>
        <translation>问题</translation>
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
        <source>Fourth variant of the letter before</source>
        <translation>前一字母的第四变体</translation>
    </message>
    <message>
        <source>Half-width comma</source>
        <translation>半角逗号</translation>
    </message>
    <message>
        <source>How should your corrections go into the Word file? Tracked changes carry their reasons as comments.</source>
        <translation>修改以何种方式写入 Word 文件？保存为修订时，修改理由会写成批注。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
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
        <source>Grammar</source>
        <translation>语法</translation>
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
        <source>Import Words and Rules</source>
        <translation>导入词语和规则</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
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
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Keys that differ from their letters: {keys}</source>
        <translation>与字母不同的按键：{keys}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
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
        <source>Markdown</source>
        <translation>Markdown</translation>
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
        <source>Mongolian toolbar</source>
        <translation>蒙古文工具栏</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Narrow no-break space, before a suffix</source>
        <translation>窄不换行空格，用于词缀之前</translation>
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
        <source>Nothing can be stored in {path}: {reason}.</source>
        <translation>无法在 {path} 中存储：{reason}。</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>没有需要修改的地方。</translation>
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
        <source>One entry a line. A word is never flagged. A rule, written old -&gt; new, is always suggested.</source>
        <translation>每行一条。词语不会再被标出；规则写成“原词 -&gt; 新词”，每次遇到都会提示。</translation>
    </message>
    <message>
        <source>Only Word files can hold tracked changes.</source>
        <translation>只有 Word 文件可以保存修订。</translation>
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
        <source>Open a Document…</source>
        <translation>打开文档…</translation>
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
        <source>Or drop a text, Word, Markdown or subtitle file here.</source>
        <translation>也可以把文本、Word、Markdown 或字幕文件拖到这里。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Other half-width mark</source>
        <translation>其他半角标点</translation>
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
        <source>Page for printing</source>
        <translation>打印用网页</translation>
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
        <source>Plain space before a suffix</source>
        <translation>词缀前用了普通空格</translation>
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
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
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
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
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
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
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
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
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
        <source>Settings</source>
        <translation>设置</translation>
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
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Suffix against vowel harmony</source>
        <translation>词缀不合元音和谐</translation>
    </message>
    <message>
        <source>Suffix that does not fit its stem</source>
        <translation>词缀与词干不配</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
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
        <source>Switch This &amp;Rule Off</source>
        <translation>关闭这条规则(&amp;R)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text boxes are not checked.</source>
        <translation>文本框未检查。</translation>
    </message>
    <message>
        <source>Text cannot be saved as {path}: end the name in .txt.</source>
        <translation>文本不能保存为 {path}：文件名须以 .txt 结尾。</translation>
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
        <source>The GPU has too little free memory: close other programs or use --device cpu.</source>
        <translation>显存不足：请关闭其他程序，或使用 --device cpu。</translation>
    </message>
    <message>
        <source>The Mongolian model file {path} is missing or damaged: install again.</source>
        <translation>蒙古文模型文件 {path} 缺失或已损坏：请重新安装。</translation>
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
        <source>The font {path} cannot be read.</source>
        <translation>无法读取字体 {path}。</translation>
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
        <source>The model file {path} is damaged or missing: install Proofreader again.</source>
        <translation>模型文件 {path} 已损坏或缺失：请重新安装。</translation>
    </message>
    <message>
        <source>The report would overwrite {path}.</source>
        <translation>勘误表会覆盖 {path}。</translation>
    </message>
    <message>
        <source>The rule is off. Settings can switch it on again.</source>
        <translation>这条规则已关闭，可在“设置”中重新开启。</translation>
    </message>
    <message>
        <source>The type of {name} is unknown. If it holds data, code or markup, correcting everything at once can damage it.</source>
        <translation>{name} 的类型未知。如果其中有数据、代码或标记，一次全部改正可能损坏文件。</translation>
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
        <source>Third variant of the letter before</source>
        <translation>前一字母的第三变体</translation>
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
        <source>Thorough: fewer missed errors</source>
        <translation>严格：漏报更少</translation>
    </message>
    <message>
        <source>Todo, Sibe or Manchu text was not checked.</source>
        <translation>托忒文、锡伯文或满文未检查。</translation>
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
        <source>Two forms of one word in a document</source>
        <translation>同一文档中的异形词</translation>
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
        <source>Vowel separator, before a detached final a or e</source>
        <translation>元音分隔符，用于词末分写的 a 或 e 之前</translation>
    </message>
    <message>
        <source>Which word or name should never be flagged?</source>
        <translation>哪个词语或名称不应再被标出？</translation>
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
        <source>Words and rules</source>
        <translation>词语和规则</translation>
    </message>
    <message>
        <source>Words {words} · Characters {characters}</source>
        <translation>字数 {words} · 字符 {characters}</translation>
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
        <source>does not fit the context</source>
        <translation>与上下文不符</translation>
    </message>
    <message>
        <source>doubled mark</source>
        <translation>标点重复</translation>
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
        <source>half-width mark in Chinese text</source>
        <translation>中文里用了半角标点</translation>
    </message>
    <message>
        <source>header</source>
        <translation>页眉</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>第 {line} 行，第 {column} 列</translation>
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
        <source>the suffix -{form} takes MVS, as others here do</source>
        <translation>词缀 -{form} 之前应与本文其他词缀一样使用 MVS</translation>
    </message>
    <message>
        <source>the suffix -{form} takes a narrow no-break space</source>
        <translation>词缀 -{form} 之前应使用窄不换行空格</translation>
    </message>
    <message>
        <source>this document also writes {form}</source>
        <translation>本文别处写作 {form}</translation>
    </message>
    <message>
        <source>two letters are swapped</source>
        <translation>两个字母颠倒了</translation>
    </message>
    <message>
        <source>typed twice</source>
        <translation>重复输入</translation>
    </message>
    <message>
        <source>your rule: {old} → {new}</source>
        <translation>自定义规则：{old} → {new}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>找到 {count} 处</translation>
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
        <source>{name} errata</source>
        <translation>{name} 勘误表</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第 {number} / {count} 处</translation>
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
        <source>{path} does not exist.</source>
        <translation>{path} 不存在。</translation>
    </message>
    <message>
        <source>{path} has an unreadable byte in line {line} (byte {byte}): to open it, name its encoding, such as UTF-8, GB18030, Big5 or Big5-HKSCS.</source>
        <translation>{path} 第 {line} 行（第 {byte} 字节）有无法识别的字节：要打开它，请指定编码，如 UTF-8、GB18030、Big5 或 Big5-HKSCS。</translation>
    </message>
    <message>
        <source>{path} holds no {suffixes} file.</source>
        <translation>{path} 中没有 {suffixes} 文件。</translation>
    </message>
    <message>
        <source>{path} is a PDF: open the document that it was made from, or export its text.</source>
        <translation>{path} 是 PDF：请打开生成它的原始文档，或导出其中的文字。</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} 是文件夹，不是文件。</translation>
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
        <source>{path} is the file to be fixed: use --in-place to overwrite it.</source>
        <translation>{path} 正是要修改的文件：要覆盖它，请使用 --in-place。</translation>
    </message>
    <message>
        <source>{path} looks garbled as GB18030: name its encoding, such as Big5.</source>
        <translation>{path} 按 GB18030 读取像是乱码：请指定编码，如 Big5。</translation>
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
        <source>{path} was not fixed: {markup} markup cannot be told from prose, and would be damaged. Use proofreader check, or add --as text to take that risk.</source>
        <translation>{path} 未改正：无法区分 {markup} 标记和正文，改正会损坏标记。请用 proofreader check，或加上 --as text 并自担风险。</translation>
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
        <source>{typed} looks the same, but {reading} fits better</source>
        <translation>{typed} 字形相同，但 {reading} 更合适</translation>
    </message>
    <message>
        <source>{wrong} typed for {right}: {reading}</source>
        <translation>把 {right} 打成了 {wrong}：{reading}</translation>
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
