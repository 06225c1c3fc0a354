review: "本课回顾：{title}"
overall: 总分
grammar: 语法
vocabulary: 词汇
fluency: 流利度
communication: 沟通
goals: 目标
praise: 做得好的地方
errors: 值得再看一看
expressions: 值得记住的词
next: 下一课

too_little: 内容太少，暂时无法评分。下次试着说几个完整的句子。
overall_4: 这节课很出色。
overall_3: 这节课不错。
overall_2: 你正在进步的路上。
overall_1: 这个场景有点难，下次会容易一些。
grammar_unconfirmed: 语法只根据你输入或确认过的话来评分，这次这样的话太少了。
grammar_4: 在你的句子里很少或没有发现错误。
grammar_3: 就我们所见，你的大部分句子没有问题。
grammar_2: 有几个句子出现了错误。
grammar_1: 大部分句子有错误。一次专心改一类就好。
grammar_basis: 已检查 {words} 个词。
vocabulary_4: 你用到的词和句型高于这个场景的起点水平。
vocabulary_3: 你用到的词和句型大致达到这个场景的水平。
vocabulary_2: 你用简单的词完成了对话。下次试试“值得记住的词”。
vocabulary_1: 你用的词比较少。提示可以给你更多的词。
fluency_typed: 这节课是打字完成的，所以没有语速。
fluency_short: 说得太少，无法测量语速。
fluency_4: 你的语速自然，很少停顿。
fluency_3: 你能一直说下去，偶尔有停顿。
fluency_2: 你说得比较慢，或者停顿较多。学习中这很正常。
fluency_1: 你需要较多时间想词。把这个场景再说一遍会有帮助。
fluency_basis: 说话 {seconds} 秒，每分钟 {pace} 个词，停顿 {pauses} 次。
communication_4: 你办成了要办的事，回答也很完整。
communication_all: 你办成了要办的事。
communication_3: 要办的事，你办成了大部分。
communication_2: 要办的事，你办成了一部分。
communication_1: 大部分目标还在等你完成。
communication_brief: 回答得长一些，这一项会更高。

summary: "{title}：{goals} 个目标中你完成了 {met} 个，共说了 {lines} 轮。"
summary_no_goals: "{title}：共说了 {lines} 轮。"
summary_missed: 还可以试试：{goal}。
summary_focus: 接下来要练的规则：{kind}。
errors_some: 下面是发现的错误，也可能还有别的。
errors_none: 这次没有发现错误，不过 Greenroom 可能会漏掉一些。
errors_unchecked: 这次没有可以检查的内容。只有你输入或确认过的话才会被检查。

praise_kind: 这条规则你用对了：{kind}。
praise_recovered: 你正在练这条规则，这次你用对了：{kind}。
praise_word: 这个词用得好。
praise_goals: 你完成了所有目标。

level: 你的练习级别是 {level}。它只用来帮你选场景，不是成绩。
suggestion: 给老师参考：教练根据“{quote}”估计级别为 {level}。
suggestion_unquoted: 给老师参考：教练估计级别为 {level}。

next_journey: 这是你旅程的下一站：{journey}。
next_weak: 在这里你有机会练习这条规则：{kind}。
next_words: 这里会用到你该复习的词，比如“{word}”。
next_again: 再试一次，完成这次没完成的目标。
next_new: 它适合你的级别，而且你还没有试过。
next_rested: 它适合你的级别，每次的细节都不一样。
next_nearest: 它最接近你的级别。
