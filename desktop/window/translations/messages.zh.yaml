# The engine's error messages in Chinese. In the English, {} stands for a value; in the Chinese,
# {0}, {1}... put the values back. A value that is itself listed here is translated too.

# Names and PINs
"A name cannot hold control characters.": "名字里不能有控制字符。"
"A name has 1 to {} characters.": "名字应为 1 到 {0} 个字符。"
"There is no learner called {}. `greenroom learners` lists them.": "找不到名叫 {0} 的学员。"
"There is already a learner called {}. Choose another name.":
  "已经有一位叫 {0} 的学员了。请换一个名字。"
"This learner is open in another Greenroom window. Close that one first.":
  "这位学员已在另一个 Greenroom 窗口中打开。请先关闭那个窗口。"
"This learner has been closed. Choose the learner again.": "这位学员已经退出。请重新选择学员。"
"A PIN is needed.": "请输入 PIN 码。"
"A PIN has {} to {} digits or letters.": "PIN 码应为 {0} 到 {1} 位数字或字母。"
"That PIN is not right.": "PIN 码不对。"
"Too many wrong PINs. Wait a minute, then try again.": "PIN 码输错太多次了。请等一分钟再试。"
"The stored PIN is damaged, and must be set again.": "保存的 PIN 码已损坏，需要重新设置。"
"That is not the reset code for {}.": "这不是 {0} 的重置码。"

# Lessons
"{} Your line was not sent, so you can try it again.": "{0}你的这句话没有发出去，可以再试一次。"
"The line has {} characters; the limit is {}.": "这句话有 {0} 个字符，最多只能有 {1} 个。"
"This learner has no lesson {}.": "找不到这节课（{0}）。"
"This lesson is over. Start a new one.": "这节课已经结束了。请开始新的一节。"
"The scene {} has no topic. Choose free_talk to pick one.":
  "场景 {0} 不能自选话题。想选话题，请用“自由聊天”。"
"Give the topic in English, in 1 to {} words.": "请用英语写话题，1 到 {0} 个词。"
"That topic is not one for Greenroom. Choose another.":
  "这个话题不适合在 Greenroom 里聊。请换一个。"
"Check the spelling of the topic: {} is not a word I know.":
  "请检查话题的拼写：我不认识 {0} 这个词。"
"Give the topic as a few words, such as: football, or space travel.":
  "请用几个词写出话题，比如 football 或 space travel。"
"There are no words or corrections to export yet.": "还没有可以导出的单词或纠错。"

# Sound
"microphone": "麦克风"
"loudspeaker": "扬声器"
"No {} was found.": "没有找到{0}。"
"The {} “{}” cannot be opened: {}.": "无法打开{0}“{1}”：{2}。"
"The {} cannot be started: {}.": "无法启动{0}：{1}。"
"Sound is not available on this computer: {}.": "这台电脑无法使用声音：{0}。"
"The loudspeaker has stopped. Is it plugged in?": "扬声器停了。它插好了吗？"
"There are no English words here to repeat.": "这里没有可以跟读的英语单词。"
"The echo canceller cannot start: {}": "回声消除无法启动：{0}"

# Files and disks
"No space left on device": "磁盘已满"
"Permission denied": "没有权限"
"Read-only file system": "这个磁盘是只读的"
"{} What was saved before is safe.": "{0}之前保存的内容都还在。"
"The disk is full, so {} cannot be saved. Free some space and try again.":
  "磁盘已满，无法保存 {0}。请腾出一些空间再试。"
"The disk that holds {} is full, faulty or unplugged.":
  "{0} 所在的磁盘已满、出了故障或被拔掉了。"
"Another program is using {}. Try again in a moment.": "另一个程序正在使用 {0}。请稍后再试。"
"Greenroom is not allowed to write {}. Check the permissions of that folder.":
  "Greenroom 没有权限写入 {0}。请检查那个文件夹的权限。"
"There is no folder {}. Is the USB stick plugged in?": "找不到文件夹 {0}。U 盘插好了吗？"
"The folder {} cannot be made: {}.": "无法创建文件夹 {0}：{1}。"
"{} cannot be saved: {}.": "无法保存 {0}：{1}。"
"{} cannot be read: {}.": "无法读取 {0}：{1}。"
"There is no file {}.": "找不到文件 {0}。"
"There is no file or folder {}.": "找不到文件或文件夹 {0}。"
"{} is empty.": "{0} 是空的。"
"{} is a folder. Choose a file.": "{0} 是文件夹。请选择一个文件。"
"{} is not a text file. Save it as UTF-8 text.":
  "{0} 不是文本文件。请把它另存为 UTF-8 文本。"
"{} is RTF, HTML or another markup format. Save it as plain text.":
  "{0} 是 RTF、HTML 或其他标记格式。请把它另存为纯文本。"
"{} is larger than the limit of {}.": "{0} 超过了 {1} 的大小上限。"
"It is larger than the limit of {}.": "内容超过了 {0} 的大小上限。"
"The file would pass the limit of {}.": "这个文件会超过 {0} 的大小上限。"
"{} is damaged: {}": "{0} 已损坏：{1}"
"{} is damaged or incomplete: {}.": "{0} 已损坏或不完整：{1}。"
"{} is damaged. It has been left as it is.": "{0} 已损坏。文件保持原样，没有改动。"
"{} is damaged ({}). Mend it, or delete it to return to the default settings.":
  "{0} 已损坏（{1}）。请修复它，或删除它以恢复默认设置。"
"The learner's file {} is damaged. It has been left as it is. Import an export of this learner in its place, or forget the learner to start again.":
  "学员文件 {0} 已损坏。文件保持原样，没有改动。可以导入这位学员以前导出的文件，或删除这位学员后重新开始。"
"{} was made by a newer Greenroom. Update Greenroom to open it.":
  "{0} 来自更新版本的 Greenroom。请先更新 Greenroom。"
"{} was saved by a newer Greenroom. It has been left as it is. Update Greenroom to open it.":
  "{0} 由更新版本的 Greenroom 保存，现在没有改动它。请先更新 Greenroom。"

# Importing a learner
"{} is not a learner that Greenroom exported.": "{0} 不是 Greenroom 导出的学员文件。"
"There is already a learner called {}. Import under another name, or choose to replace them.":
  "已经有一位叫 {0} 的学员了。请换一个名字导入。"
"{} is damaged: an entry is given twice, or names one that is not there.":
  "{0} 已损坏：有重复的记录，或引用了不存在的记录。"

# The school's policy and server
"The school's policy file {} cannot be used. Tell the technician:":
  "学校的策略文件 {0} 无法使用。请告诉技术人员："
"Your school allows guest lessons only: nothing can be saved or handed in.":
  "学校只允许以访客身份上课，不能保存，也不能交作业。"
"Your school has turned voice off. You can type instead.": "学校关闭了语音功能。你可以打字。"
"Your school has turned downloads off. Import a model pack with `greenroom models import FOLDER`.":
  "学校关闭了下载功能。请从文件夹导入模型包。"
"Your school has not allowed the scene {}.": "学校没有开放场景 {0}。"
"Your school has not allowed the scene {} of {}.": "学校没有开放 {1} 里的场景 {0}。"
"The school's server {}. Tell your teacher or technician.":
  "学校的服务器{0}。请告诉老师或技术人员。"
"The school's server {}. Try again in a moment.": "学校的服务器{0}。请稍后再试。"
"The school's server cannot be used: {}.": "无法使用学校的服务器：{0}。"
"That text is too long for the school's server.": "这段文字太长，学校的服务器处理不了。"
"give the server's address in the form http://10.0.0.5:8080":
  "请按 http://10.0.0.5:8080 的格式填写服务器地址"
"took too long to answer": "太久没有回应"
"at {} cannot be reached ({})": "（{0}）连接不上（{1}）"
"Connection refused": "连接被拒绝"
"is busy or starting (HTTP {})": "正忙或正在启动（HTTP {0}）"
"broke off its answer": "的回答中断了"
"wrote far more than it was asked for": "返回的内容过长"
"did not accept this computer's `server_key`": "不接受这台电脑的 server_key"
"did not answer as llama-server does": "的回应不是 llama-server 的格式"
"answered HTTP {}{}": "返回了 HTTP {0}{1}"

# Getting models
'There is no tier "{}". The tiers are {}.': "没有“{0}”这种模型大小。可选的有：{1}。"
'The mirror "{}" is not a web address.': "镜像“{0}”不是网址。"
"Cannot download from {} ({}). Check the connection and try again, name a mirror, or import a model pack.":
  "无法从 {0} 下载（{1}）。请检查网络后再试，也可以使用镜像，或导入模型包。"
"Cannot download {}: {}. Name a mirror, or import a model pack.":
  "无法下载 {0}：{1}。请使用镜像，或导入模型包。"
"{} needs {} in {}, and only {} is free. Free some space and try again.":
  "{0} 需要 {1} 的空间，而 {2} 只剩 {3}。请腾出一些空间再试。"
"Cannot put {} in {}: {}.": "无法把 {0} 放进 {1}：{2}。"
"the disk is full. Free some space and try again": "磁盘已满。请腾出一些空间再试"
"{} is {}, so its model was not imported. Copy it again.":
  "{0} {1}，所以没有导入这个模型。请重新复制。"
"missing": "不存在"
"damaged": "已损坏"
"{} is not a folder. Name the folder that holds the models.":
  "{0} 不是文件夹。请选择存放模型的文件夹。"
"{} holds no model that Greenroom knows. Make a pack on another computer with `greenroom models pack FOLDER`.":
  "{0} 里没有 Greenroom 能用的模型。请在另一台电脑上用 `greenroom models pack FOLDER` 制作模型包。"
"{} is damaged. Copy the pack again.": "{0} 已损坏。请重新复制模型包。"
"{} was made by another version of Greenroom. Make a new pack.":
  "{0} 由另一个版本的 Greenroom 制作。请重新制作模型包。"

# Running models
"The model {} is {} {}. {}.": "模型 {0} 不存在或已损坏。请到“设置”的“模型”里重新获取。"
"The model {} is missing or damaged: {}": "模型 {0} 不存在或已损坏：{1}"
"{} holds {} .gguf files. Name the one to use.":
  "{0} 里有 {1} 个 .gguf 文件。请选择其中一个。"
"The language model {} does not exist.": "语言模型 {0} 不存在。"
"{} is damaged, or is not a GGUF language model.":
  "{0} 已损坏，或不是 GGUF 格式的语言模型。"
"{} is damaged, or is not a language model in GGUF form.":
  "{0} 已损坏，或不是 GGUF 格式的语言模型。"
"{} is not a Whisper model for CTranslate2: it has no {}.":
  "{0} 不是 CTranslate2 格式的 Whisper 模型：缺少 {1}。"
"The language model cannot start. Close other programs and try again.":
  "语言模型无法启动。请关闭其他程序后再试。"
"The language model failed. Close other programs and try again.":
  "语言模型出错了。请关闭其他程序后再试。"
"That text is too long for the language model.": "这段文字太长，语言模型处理不了。"
"The voice cannot start from a folder with so long a name: {}. Install Greenroom in a folder with a shorter path.":
  "文件夹的路径太长，语音无法启动：{0}。请把 Greenroom 装到路径较短的文件夹里。"
"On this Windows the voice cannot start from {}. Install Greenroom in a folder whose path has only English letters.":
  "在这台 Windows 电脑上，语音无法从 {0} 启动。请把 Greenroom 装到路径只含英文字母的文件夹里。"
"The voice needs {}. Install Greenroom again.": "语音需要 {0}。请重新安装 Greenroom。"
"The voice file {}.json is missing or damaged: {}":
  "语音文件 {0}.json 不存在或已损坏：{1}"
"The vocabulary {} is missing or damaged: {}": "词表 {0} 不存在或已损坏：{1}"
"The tagger in {} cannot be loaded: {}": "无法加载 {0} 里的纠错模型：{1}"
"The speech detector is missing. Install Greenroom again.":
  "缺少人声检测模型。请重新安装 Greenroom。"
"The recogniser in {} has no {}.": "{0} 里的语音识别模型缺少 {1}。"
"The recogniser's tokenizer.json is not a Whisper model's.":
  "语音识别模型的 tokenizer.json 不是 Whisper 模型的。"
"The recogniser in {} is damaged: {}": "{0} 里的语音识别模型已损坏：{1}"

# Class lists
"{} has no sheet or class called {}.": "{0} 里没有名为 {1} 的工作表或班级。"
"{} has no names. Put them under the heading Name.":
  "{0} 里没有找到名字。请把名字写在标题为“姓名”的一列里。"
"{} has more than the limit of {} pupils a class.": "{0} 里的学生超过了每班 {1} 人的上限。"
"It is not clear which column of {} holds the names. Add a row above them with the heading Name, or First name and Last name.":
  "看不出 {0} 里哪一列是名字。请在名字上方加一行，写上标题“姓名”。"
"{} has more than the limit of {} rows.": "{0} 超过了 {1} 行的上限。"
"{} has more than the limit of {} sheets.": "{0} 超过了 {1} 个工作表的上限。"
"{} has too many cells. Copy the list to a new workbook.":
  "{0} 的单元格太多。请把名单复制到一个新的工作簿里。"
"{} unpacks to more than the limit of {}.": "{0} 解压后超过了 {1} 的上限。"
"{} is a web page or a document. Save it as .xlsx or CSV.":
  "{0} 是网页或文档。请另存为 .xlsx 或 CSV。"
"{} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.":
  "{0} 已损坏，或不是 Excel 工作簿。请另存为 .xlsx 或 CSV。"
"{} is an old Excel or Word file, or has a password. Save it as .xlsx or CSV.":
  "{0} 是旧版的 Excel 或 Word 文件，或设有密码。请另存为 .xlsx 或 CSV。"
"{}, row {}: a quotation mark is out of place, or a cell is too long.":
  "{0} 第 {1} 行：引号的位置不对，或单元格太长。"
"{} has 1 to {} characters.": "{0}应为 1 到 {1} 个字符。"
"{} could be {}. Say which.": "{0} 可能是 {1}。请指明是哪一个。"

# Assignments and reports
"Your school has set the teacher's PIN. The technician can change it.":
  "教师 PIN 码由学校设定，技术人员可以修改。"
"There is no teacher's PIN yet. Set one with `greenroom class pin`.": "还没有设置教师 PIN 码。"
"Use at least {} characters: pupils can read the policy file, and a short PIN can be found from its hash.":
  "请至少使用 {0} 个字符：学生能读到策略文件，太短的 PIN 码可以从哈希值推算出来。"
"{} has not allowed a reset code. Only the teacher's PIN of the school's policy can reset their PIN: ask the technician.":
  "{0} 没有允许使用重置码。只有学校策略里的教师 PIN 码才能重置其 PIN 码，请联系技术人员。"
"{} has not allowed one of your classes to reset their PIN. Only the teacher's PIN of the school's policy can reset it: ask the technician.":
  "{0} 没有允许你的班级重置其 PIN 码。只有学校策略里的教师 PIN 码才能重置其 PIN 码，请联系技术人员。"
"An assignment has 1 to {} scenes.": "一份作业应有 1 到 {0} 个场景。"
"A note has at most {} characters.": "说明最多 {0} 个字符。"
"{} has no pupils. Import its list first.": "{0} 还没有学生。请先导入名单。"
"{} has no assignment yet.": "{0} 还没有作业。"
"{} needs the scene {}, which this Greenroom lacks.":
  "{0} 需要场景 {1}，但这台电脑上的 Greenroom 没有。"
"A guest's work is not saved, so it cannot be handed in.":
  "访客的学习记录不会保存，所以不能交作业。"
"{} holds more than {} files. Choose the folder of the reports.":
  "{0} 里的文件超过 {1} 个。请选择存放报告的那个文件夹。"
"{} has handed in no correction {}.": "{0} 提交的报告里没有纠错 {1}。"
"{}: {}": "{0}：{1}"
"{} is not a pupil of {}.": "{0} 不是 {1} 的学生。"
"it is for an assignment that {} no longer has.": "它属于 {0} 已经删除的作业。"
"it is for a class that is not on this computer.": "它所属的班级不在这台电脑上。"
"its class key is not on this computer. Copy the teacher folder from the computer that made the assignment file, or give the pupil a new file.":
  "这台电脑上没有它的班级密钥。请从制作作业文件的电脑复制 teacher 文件夹，或给学生一份新的作业文件。"
"it is damaged, and cannot be decrypted.": "它已损坏，无法解密。"
"its decrypted content is not a valid report.": "解密后的内容不是有效的报告。"
"The class key is invalid. Ask your teacher for a new file.":
  "班级密钥无效。请向老师要一份新的文件。"
"This file has a different class key: {}. Check it with your teacher first.":
  "这个文件的班级密钥和以前不同：{0}。请先找老师核对。"

# Scenes and rule cards
"{}: {} already has the id {}.": "{0}：{1} 已经使用了代号 {2}。"
"{}: your school keeps {} as it ships.": "{0}：学校不允许改动自带的场景 {1}。"
"{}, line {}, {}: this field is given twice": "{0} 第 {1} 行，{2}：这一项写了两次"
"give at least one `easy` phrasing": "请至少写一条 A1–A2 的说法"
"`answer: choice` needs `choices`": "回答的类型是“几个选项之一”时，要填写“选项”"
"`follows` and `on` go together": "指定了前一个分支，就要同时指定学生怎样回答"
"give the lower level first": "最低级别不能高于最高级别"
"{} is not one of {}": "{0} 不在这些之中：{1}"
'the id {} is used twice, by "{}" and "{}"': "代号 {0} 用了两次：“{1}”和“{2}”"
"{} is already the name of a detail or a goal": "{0} 已经是可变细节或目标的代号"
"{} is not a detail, a goal or a branch": "{0} 不是可变细节、目标或分支的代号"
"write a sum with names, numbers, +, - and *, such as: price * nights":
  "请用代号、数字和 +、-、* 写算式，例如：price * nights"
"{{}} is neither a detail nor a goal": "{{{0}}} 既不是可变细节，也不是目标的代号"
"{{}} is not known yet here": "到这里时还不知道 {{{0}}}"
"{} is not a rule card; `greenroom cards` lists them": "{0} 不是规则卡"
"There is no card called {}. {}": "没有名为 {0} 的规则卡。{1}"
"There are no cards in {}, only {}.": "没有 {0} 语言的规则卡，只有 {1}。"
"{}, {}: there is no English card with this id.": "{0}，{1}：没有使用这个代号的英文规则卡。"
"{{}} is only for `cases`; use {wrong} or {right}":
  "{{{0}}} 只能用在 cases 里；请用 {{wrong}} 或 {{right}}"
"`other` means that no card fits; choose another id":
  "other 表示没有合适的规则卡；请换一个代号"
"the card has no such case": "这张规则卡没有这种情形"
"a new card needs `{}`": "新规则卡必须填写 {0}"
"write it as `wrong words -> right words`": "请写成“错误的说法 -> 正确的说法”"
"only the right words may have `|`; give each wrong one its own line":
  "只有正确的说法可以用 |；每种错误的说法请各写一行"
"the two sides must differ in more than capitals and punctuation": "两边不能只有大小写和标点不同"
"write it as `She [likes] tea. (like)` or as `wrong -> right`":
  "请写成“She [likes] tea. (like)”或“错误的句子 -> 正确的句子”"
"use `...` at most twice": "“...”最多用两次"
'use straight quotes (") in place of curly ones': '请用英文的直引号（"），不要用弯引号'
"use an English comma in English text": "英文句子里请用英文逗号"
"The language model's chat template failed: {}": "语言模型的对话模板出错：{}"
