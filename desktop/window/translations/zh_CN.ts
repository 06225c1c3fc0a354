<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>This is a fault in Greenroom ({name}). Your finished turns are saved.</source>
        <translation>Greenroom 出了故障（{name}）。已完成的对话都已保存。</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>没有成功</translation>
    </message>
    <message>
        <source>Greenroom cannot start</source>
        <translation>Greenroom 无法启动</translation>
    </message>
    <message>
        <source>That&apos;s right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not quite. Here it is:</source>
        <translation>还差一点。正确的说法是：</translation>
    </message>
    <message>
        <source>One way to say it:</source>
        <translation>可以这样说：</translation>
    </message>
    <message>
        <source>You said: {line}</source>
        <translation>你说的是：{line}</translation>
    </message>
    <message>
        <source>Better: {line}</source>
        <translation>更好的说法：{line}</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>看规则</translation>
    </message>
    <message>
        <source>Choose the right words.</source>
        <translation>请选出正确的词。</translation>
    </message>
    <message>
        <source>Fill the gap.</source>
        <translation>请填空。</translation>
    </message>
    <message>
        <source>Fix the part in brackets.</source>
        <translation>请改正方括号里的部分。</translation>
    </message>
    <message>
        <source>Find the mistake, and say the whole sentence correctly.</source>
        <translation>请找出错误，再把整句话正确地说一遍。</translation>
    </message>
    <message>
        <source>I think I was right</source>
        <translation>我觉得我没说错</translation>
    </message>
    <message>
        <source>Did you say “{words}”?</source>
        <translation>你刚才说的是“{words}”吗？</translation>
    </message>
    <message>
        <source>Did you say this?</source>
        <translation>你刚才是这样说的吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Greenroom crashed during your lesson. Every finished turn was saved.</source>
        <translation>上课时 Greenroom 意外崩溃了。已完成的对话都已保存。</translation>
    </message>
    <message>
        <source>Greenroom or the computer stopped during your lesson. Every finished turn was saved.</source>
        <translation>上课时 Greenroom 或电脑意外关闭了。已完成的对话都已保存。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Before we go on</source>
        <translation>先停一下</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好的</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Show earlier lines</source>
        <translation>显示更早的对话</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Listen first, or show the words</source>
        <translation>先听一听，或点这里看文字</translation>
    </message>
    <message>
        <source>Misheard?</source>
        <translation>听错了？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The lesson cannot start</source>
        <translation>无法开始这节课</translation>
    </message>
    <message>
        <source>Your review</source>
        <translation>本课回顾</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Keep my progress</source>
        <translation>保存我的进度</translation>
    </message>
    <message>
        <source>A guest&apos;s lesson is not saved.</source>
        <translation>访客的课程不会保存。</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>Goal reached: {goal}</source>
        <translation>达成目标：{goal}</translation>
    </message>
    <message>
        <source>Goals and corrections</source>
        <translation>目标和纠错</translation>
    </message>
    <message>
        <source>All goals</source>
        <translation>全部目标</translation>
    </message>
    <message>
        <source>You have reached every goal!</source>
        <translation>所有目标都达成啦！</translation>
    </message>
    <message>
        <source>Your goals</source>
        <translation>你的目标</translation>
    </message>
    <message>
        <source>Key words</source>
        <translation>重点词语</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>文化小贴士</translation>
    </message>
    <message>
        <source>Save “{word}”</source>
        <translation>收藏“{word}”</translation>
    </message>
    <message>
        <source>Corrections appear here. Click any word to see its meaning and save it.</source>
        <translation>纠错会显示在这里。点击任何单词，可以查看意思并收藏。</translation>
    </message>
    <message>
        <source>Immersion: corrections wait for the review. Click any word to save it.</source>
        <translation>沉浸模式：纠错留到课后回顾。点击任何单词可以收藏。</translation>
    </message>
    <message>
        <source>Leave for now</source>
        <translation>暂时离开</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>你要说的话</translation>
    </message>
    <message>
        <source>Type in English</source>
        <translation>请输入英语</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>That is too long for one turn: {count} characters, and {most} fit.</source>
        <translation>这句话太长了：共 {count} 个字符，最多只能有 {most} 个。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Writing your review…</source>
        <translation>正在写本课回顾…</translation>
    </message>
    <message>
        <source>Practice {number} of {total}</source>
        <translation>练习 {number} / {total}</translation>
    </message>
    <message>
        <source>Talk on if you like, or press “Finish” to see your review.</source>
        <translation>你可以继续聊，也可以点“结束”查看本课回顾。</translation>
    </message>
    <message>
        <source>Scene complete!</source>
        <translation>场景完成！</translation>
    </message>
    <message>
        <source>I heard: {line}</source>
        <translation>我听到的是：{line}</translation>
    </message>
    <message>
        <source>What you said</source>
        <translation>你说的话</translation>
    </message>
    <message>
        <source>The conversation has moved on from that line.</source>
        <translation>对话已经继续了，那句话不能再改。</translation>
    </message>
    <message>
        <source>What did you really say?</source>
        <translation>你实际说的是什么？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A guest&apos;s lessons and words are not saved. To keep them, go to Settings.</source>
        <translation>访客的课程和单词不会保存。想保留的话，请到“设置”里保存。</translation>
    </message>
    <message>
        <source>Leave as a guest?</source>
        <translation>退出访客模式？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Today&apos;s review</source>
        <translation>今日复习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>学习进度</translation>
    </message>
    <message>
        <source>All done for today!</source>
        <translation>今天的复习完成啦！</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>今天没有要复习的内容</translation>
    </message>
    <message>
        <source>Saved words and past mistakes come back here just before you would forget them.</source>
        <translation>收藏的单词和犯过的错误，会在你快要忘记时回到这里。</translation>
    </message>
    <message>
        <source>Do you remember what this means?</source>
        <translation>你还记得它的意思吗？</translation>
    </message>
    <message>
        <source>Show the meaning</source>
        <translation>看意思</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>忘记了</translation>
    </message>
    <message>
        <source>It was hard</source>
        <translation>有点难</translation>
    </message>
    <message>
        <source>I knew it</source>
        <translation>记得</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>太简单</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>你好，{name}！</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>连续学习 {count} 天</translation>
    </message>
    <message>
        <source>Recommended for you</source>
        <translation>为你推荐</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>How is your English?</source>
        <translation>你的英语怎么样？</translation>
    </message>
    <message>
        <source>To review: {count}</source>
        <translation>待复习：{count} 项</translation>
    </message>
    <message>
        <source>Any topic</source>
        <translation>想聊什么都可以</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Choose a scene</source>
        <translation>选一个场景</translation>
    </message>
    <message>
        <source>Journeys</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Goals: {met} of {all}</source>
        <translation>目标：{met} / {all}</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>上次学到这里</translation>
    </message>
    <message>
        <source>See the review</source>
        <translation>查看回顾</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一站</translation>
    </message>
    <message>
        <source>Under 13</source>
        <translation>13 岁以下</translation>
    </message>
    <message>
        <source>13 to 17</source>
        <translation>13 到 17 岁</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>成人</translation>
    </message>
    <message>
        <source>I know a few words and short sentences.</source>
        <translation>我会一些单词和短句。</translation>
    </message>
    <message>
        <source>I can talk about simple, everyday things.</source>
        <translation>我能谈论简单的日常话题。</translation>
    </message>
    <message>
        <source>I can tell a story and give my opinion.</source>
        <translation>我能讲述经历，表达看法。</translation>
    </message>
    <message>
        <source>I can explain, discuss and negotiate.</source>
        <translation>我能解释、讨论和协商。</translation>
    </message>
    <message>
        <source>I speak freely about almost anything.</source>
        <translation>我几乎什么话题都能自如地聊。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Elementary</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>中高级</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Your name or nickname</source>
        <translation>你的名字或昵称</translation>
    </message>
    <message>
        <source>PIN (optional)</source>
        <translation>PIN 码（可不填）</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>New learner</source>
        <translation>新学员</translation>
    </message>
    <message>
        <source>How old are you?</source>
        <translation>你多大了？</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>A new name (optional)</source>
        <translation>换一个名字（可不填）</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>谁来学习？</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师入口</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>不保存任何内容</translation>
    </message>
    <message>
        <source>Keeps your progress</source>
        <translation>保存你的进度</translation>
    </message>
    <message>
        <source>Import a learner…</source>
        <translation>导入学员…</translation>
    </message>
    <message>
        <source>Everything you say stays on this computer.</source>
        <translation>你说的每句话都只留在这台电脑上。</translation>
    </message>
    <message>
        <source>Your lines are sent to your school&apos;s server: {address}</source>
        <translation>你说的句子会发送到学校的服务器：{address}</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Forgot your PIN?</source>
        <translation>忘记 PIN 码？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import a learner</source>
        <translation>导入学员</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Mistakes in 100 words</source>
        <translation>每 100 词的错误数</translation>
    </message>
    <message>
        <source>Mistakes in 100 words, by kind</source>
        <translation>每 100 词的错误数（按类型）</translation>
    </message>
    <message>
        <source>Minutes of practice each week</source>
        <translation>每周练习时间（分钟）</translation>
    </message>
    <message>
        <source>Minutes of speaking each week</source>
        <translation>每周开口时间（分钟）</translation>
    </message>
    <message>
        <source>Words learned each week</source>
        <translation>每周学会的单词</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Words learned</source>
        <translation>已学会的单词</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>需要加强</translation>
    </message>
    <message>
        <source>Going well</source>
        <translation>掌握得不错</translation>
    </message>
    <message>
        <source>The level is a guide for choosing practice, not a grade.</source>
        <translation>级别只用来帮你选择练习，不是成绩。</translation>
    </message>
    <message>
        <source>{name}: English progress</source>
        <translation>{name} 的英语学习进度</translation>
    </message>
    <message>
        <source>Recent lessons</source>
        <translation>最近的课程</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Finish a lesson, and watch your English grow here.</source>
        <translation>上完一节课，就能在这里看到自己的进步。</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>还没有记录</translation>
    </message>
    <message>
        <source>More charts appear as you take more lessons.</source>
        <translation>多上几节课，这里会出现更多图表。</translation>
    </message>
    <message>
        <source>Report for a parent or teacher (PDF)</source>
        <translation>给家长或老师的报告（PDF）</translation>
    </message>
    <message>
        <source>Words (CSV)</source>
        <translation>单词（CSV）</translation>
    </message>
    <message>
        <source>Corrections (CSV)</source>
        <translation>纠错记录（CSV）</translation>
    </message>
    <message>
        <source>Lessons (CSV)</source>
        <translation>课程（CSV）</translation>
    </message>
    <message>
        <source>Cards for Anki</source>
        <translation>Anki 卡片</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>已保存为 {file}</translation>
    </message>
    <message>
        <source>Overall: {score} out of 100</source>
        <translation>总分：{score} 分（满分 100）</translation>
    </message>
    <message>
        <source>The computer may mishear. Only the words that you confirm are counted.</source>
        <translation>电脑可能会听错。只有你确认过的词才会被记录。</translation>
    </message>
    <message>
        <source>Did I hear you right?</source>
        <translation>我听得对吗？</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>语法</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词汇</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流利度</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>交流</translation>
    </message>
    <message>
        <source>Speaking time: {seconds} s</source>
        <translation>开口时间：{seconds} 秒</translation>
    </message>
    <message>
        <source>Pace: {pace} words a minute</source>
        <translation>语速：每分钟 {pace} 词</translation>
    </message>
    <message>
        <source>Pauses: {count}</source>
        <translation>停顿：{count} 次</translation>
    </message>
    <message>
        <source>Worth keeping</source>
        <translation>值得记住的表达</translation>
    </message>
    <message>
        <source>Next: {scene}</source>
        <translation>下一个：{scene}</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>Forget this lesson</source>
        <translation>删除这节课</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>对话记录</translation>
    </message>
    <message>
        <source>“…” stands for words that were not kept, such as unconfirmed speech.</source>
        <translation>“…”表示没有保留的内容，比如未经确认的语音。</translation>
    </message>
    <message>
        <source>Its corrections, its words and its part in your level are erased for good.</source>
        <translation>这节课的纠错、单词以及它对你级别的影响都会被永久删除。</translation>
    </message>
    <message>
        <source>Forget this lesson?</source>
        <translation>删除这节课？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Type a topic in English, or pick one</source>
        <translation>用英语输入一个话题，或从下面选一个</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>美食</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Films</source>
        <translation>电影</translation>
    </message>
    <message>
        <source>Give the topic in English, in {most} words at most.</source>
        <translation>请用英语写话题，最多 {most} 个单词。</translation>
    </message>
    <message>
        <source>What shall we talk about?</source>
        <translation>我们聊点什么？</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>For me</source>
        <translation>适合我</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>适合儿童</translation>
    </message>
    <message>
        <source>For adults</source>
        <translation>适合成人</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>No scene matches</source>
        <translation>没有找到场景</translation>
    </message>
    <message>
        <source>Try another word.</source>
        <translation>换个词试试吧。</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>来自老师</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>练过</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>我的数据</translation>
    </message>
    <message>
        <source>Set by your school</source>
        <translation>由学校设定</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练模式</translation>
    </message>
    <message>
        <source>Immersion</source>
        <translation>沉浸模式</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>纠错</translation>
    </message>
    <message>
        <source>Coach shows a card after each reply. Immersion waits until the review.</source>
        <translation>教练模式在每次回复后显示纠错卡片；沉浸模式把纠错留到课后回顾。</translation>
    </message>
    <message>
        <source>Like the computer</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Get them</source>
        <translation>去获取</translation>
    </message>
    <message>
        <source>Not installed: {models}</source>
        <translation>尚未安装：{models}</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Your own language model</source>
        <translation>自己的语言模型</translation>
    </message>
    <message>
        <source>Your own speech recogniser</source>
        <translation>自己的语音识别模型</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>A better model is available: {models}. After you get it, start Greenroom again.</source>
        <translation>有更好的模型可用：{models}。获取后请重新启动 Greenroom。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>None: Greenroom uses its own.</source>
        <translation>未选择，使用 Greenroom 自带的。</translation>
    </message>
    <message>
        <source>School server</source>
        <translation>学校服务器</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>未启用</translation>
    </message>
    <message>
        <source>For very slow computers. The server sees the lines of each lesson.</source>
        <translation>供很慢的电脑使用。服务器能看到每节课里的句子。</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translation>修改 PIN 码</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>设置 PIN 码</translation>
    </message>
    <message>
        <source>A PIN keeps classmates out of your lessons. It does not encrypt your file.</source>
        <translation>PIN 码可以防止同学打开你的课程，但不会加密你的文件。</translation>
    </message>
    <message>
        <source>Standard needs 8 GB of memory. Light needs 4 GB, and is quicker.</source>
        <translation>“标准”需要 8 GB 内存。“轻量”需要 4 GB，速度更快。</translation>
    </message>
    <message>
        <source>Keep whole conversations</source>
        <translation>保留完整对话</translation>
    </message>
    <message>
        <source>When this is off, only each lesson&apos;s review is kept. Turning it off erases them.</source>
        <translation>关闭时只保留每节课的回顾。关闭这一项会删除已保留的对话。</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>对话记录</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import a learner” on the first page.</source>
        <translation>在另一台电脑的第一页上选择“导入学员”。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Move to another computer</source>
        <translation>转移到另一台电脑</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>删除我的全部数据</translation>
    </message>
    <message>
        <source>To forget one lesson, open it on the Progress page.</source>
        <translation>想删除某一节课，请在“学习进度”里打开它。</translation>
    </message>
    <message>
        <source>Type the same PIN in both boxes.</source>
        <translation>请在两个框里输入相同的 PIN 码。</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新 PIN 码</translation>
    </message>
    <message>
        <source>If you let your teacher reset your PIN, ask them for your reset code.</source>
        <translation>如果你允许过老师重置你的 PIN 码，请向老师要重置码。</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>删除 {name} 的全部数据？</translation>
    </message>
    <message>
        <source>Every lesson, correction and word is erased from this computer, for good.</source>
        <translation>所有课程、纠错和单词都会从这台电脑上永久删除。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>轻量</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Set up Greenroom</source>
        <translation>设置 Greenroom</translation>
    </message>
    <message>
        <source>Measuring this computer…</source>
        <translation>正在检测这台电脑…</translation>
    </message>
    <message>
        <source>Listen and speak, too (typing works without it)</source>
        <translation>同时启用听和说（不启用也可以打字）</translation>
    </message>
    <message>
        <source>Get the better model, too</source>
        <translation>同时获取更好的模型</translation>
    </message>
    <message>
        <source>Mirror address</source>
        <translation>镜像地址</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Import from a folder…</source>
        <translation>从文件夹导入…</translation>
    </message>
    <message>
        <source>Use a mirror</source>
        <translation>使用镜像</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Your tutor lives on this computer. Set it up once, and it needs no internet.</source>
        <translation>你的英语老师就在这台电脑里。只需设置一次，以后不用联网。</translation>
    </message>
    <message>
        <source>Welcome to Greenroom</source>
        <translation>欢迎使用 Greenroom</translation>
    </message>
    <message>
        <source>Still missing: {models}</source>
        <translation>还缺少：{models}</translation>
    </message>
    <message>
        <source>Your school has turned downloads off. Ask your teacher for the model pack.</source>
        <translation>学校已关闭下载功能。请向老师索取模型包。</translation>
    </message>
    <message>
        <source>Models for this computer: {tier}, about {size}</source>
        <translation>适合这台电脑的模型：{tier}，约 {size}</translation>
    </message>
    <message>
        <source>Choose the folder with the models</source>
        <translation>选择存放模型的文件夹</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Waiting for another Greenroom window…</source>
        <translation>正在等待另一个 Greenroom 窗口…</translation>
    </message>
    <message>
        <source>Downloading {model}…</source>
        <translation>正在下载 {model}…</translation>
    </message>
    <message>
        <source>Copying {model}…</source>
        <translation>正在复制 {model}…</translation>
    </message>
    <message>
        <source>Preparing {model}…</source>
        <translation>正在准备 {model}…</translation>
    </message>
    <message>
        <source>Checking {model}…</source>
        <translation>正在校验 {model}…</translation>
    </message>
    <message>
        <source>Search in English or Chinese</source>
        <translation>用英文或中文搜索</translation>
    </message>
    <message>
        <source>Word book</source>
        <translation>单词本</translation>
    </message>
    <message>
        <source>No words here yet</source>
        <translation>这里还没有单词</translation>
    </message>
    <message>
        <source>In a lesson, click any word to see its meaning and save it.</source>
        <translation>上课时点击任何单词，就能查看意思并收藏。</translation>
    </message>
    <message>
        <source>No word matches</source>
        <translation>没有找到这个单词</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>In the dictionary</source>
        <translation>词典里的词</translation>
    </message>
    <message>
        <source>Saved: {saved}  ·  Learned: {learned}</source>
        <translation>已收藏：{saved}  ·  已学会：{learned}</translation>
    </message>
    <message>
        <source>Remove “{word}”</source>
        <translation>移除“{word}”</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translation>切换学员</translation>
    </message>
    <message>
        <source>Arrow keys pick a word. Enter saves it.</source>
        <translation>用方向键选择单词，按回车键收藏。</translation>
    </message>
    <message>
        <source>Import a class list first. Then you can set it an assignment.</source>
        <translation>请先导入班级名单，然后才能布置作业。</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>还没有班级</translation>
    </message>
    <message>
        <source>Pick scenes, and save them as one file for your pupils to open.</source>
        <translation>选好场景，保存成一个文件，让学生打开。</translation>
    </message>
    <message>
        <source>New assignment…</source>
        <translation>布置新作业…</translation>
    </message>
    <message>
        <source>No assignments yet</source>
        <translation>还没有作业</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Collect reports…</source>
        <translation>收取报告…</translation>
    </message>
    <message>
        <source>File for pupils…</source>
        <translation>给学生的文件…</translation>
    </message>
    <message>
        <source>Spreadsheet…</source>
        <translation>电子表格…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Choose a pupil or an error to read the corrections, and strike a wrong one.</source>
        <translation>选择一名学生或一类错误，可以查看纠错，并撤销不正确的纠错。</translation>
    </message>
    <message>
        <source>Most common errors</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Pupils open it with “Open an assignment…” on their home page.</source>
        <translation>学生在首页点“打开作业…”即可打开。</translation>
    </message>
    <message>
        <source>File for pupils</source>
        <translation>给学生的文件</translation>
    </message>
    <message>
        <source>Class overview</source>
        <translation>班级概览</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Choose the USB stick or the shared folder</source>
        <translation>选择 U 盘或共享文件夹</translation>
    </message>
    <message>
        <source>New: {new}. Updated: {updated}. Already collected: {same}.</source>
        <translation>新增：{new}。更新：{updated}。已收过：{same}。</translation>
    </message>
    <message>
        <source>Left out: {count}</source>
        <translation>未收取：{count}</translation>
    </message>
    <message>
        <source>Reports collected</source>
        <translation>报告已收取</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>撤销纠错</translation>
    </message>
    <message>
        <source>A struck correction is not counted. It leaves the pupil&apos;s own history when they open your next assignment file.</source>
        <translation>被撤销的纠错不再计入统计。学生打开你的下一个作业文件时，它也会从学生自己的记录中移除。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation>新作业</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Note for pupils</source>
        <translation>给学生的说明</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>This class already has an assignment with that title.</source>
        <translation>这个班已经有同名的作业了。</translation>
    </message>
    <message>
        <source>Give a title, and tick at least one scene.</source>
        <translation>请填写标题，并至少勾选一个场景。</translation>
    </message>
    <message>
        <source>New rule card</source>
        <translation>新规则卡</translation>
    </message>
    <message>
        <source>Fill this in.</source>
        <translation>请填写这一项。</translation>
    </message>
    <message>
        <source>Only {wrong}, {right} and {phrase} work.</source>
        <translation>只能使用 {wrong}、{right} 和 {phrase}。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>句型</translation>
    </message>
    <message>
        <source>{wrong} is the learner&apos;s words, {right} the fix, {phrase} the fix in its place.</source>
        <translation>{wrong} 是学生的原话，{right} 是改正的部分，{phrase} 是改正后的整个短语。</translation>
    </message>
    <message>
        <source>A blemish</source>
        <translation>小瑕疵</translation>
    </message>
    <message>
        <source>People notice it</source>
        <translation>别人会注意到</translation>
    </message>
    <message>
        <source>It confuses people</source>
        <translation>会让人误解</translation>
    </message>
    <message>
        <source>One on each line. The left side must be wrong wherever it appears.</source>
        <translation>每行一条。左边的说法必须在任何语境下都是错的。</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Learners see this with a correction. Keep the English simple.</source>
        <translation>学生会在纠错时看到这些内容。英语请写得简单些。</translation>
    </message>
    <message>
        <source>Errors that it covers</source>
        <translation>适用的错误</translation>
    </message>
    <message>
        <source>More errors that it covers</source>
        <translation>其他适用的错误</translation>
    </message>
    <message>
        <source>Right examples</source>
        <translation>正确的例句</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>每行一条。</translation>
    </message>
    <message>
        <source>It matters from level</source>
        <translation>从哪个级别起需要注意</translation>
    </message>
    <message>
        <source>How serious it is</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Put the answer in square brackets, and a clue in round ones. One on each line.</source>
        <translation>答案放在方括号里，提示放在圆括号里。每行一题。</translation>
    </message>
    <message>
        <source>In Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>For learners who use Greenroom in Chinese. English is shown where this is empty.</source>
        <translation>供使用中文界面的学生阅读。留空的地方会显示英文。</translation>
    </message>
    <message>
        <source>Reset a PIN…</source>
        <translation>重置 PIN 码…</translation>
    </message>
    <message>
        <source>Use your own CSV or Excel file. You will see the names before it is saved.</source>
        <translation>可以使用你自己的 CSV 或 Excel 文件。保存前会先让你核对名字。</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>导入班级名单…</translation>
    </message>
    <message>
        <source>Update the list…</source>
        <translation>更新名单…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建班级…</translation>
    </message>
    <message>
        <source>Erase the class</source>
        <translation>删除班级</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Pupils: {count}. Choose one to mend their name or see their reset code.</source>
        <translation>学生：{count} 人。选择一名学生，可以修改名字或查看重置码。</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>导入班级名单</translation>
    </message>
    <message>
        <source>Erase {name}?</source>
        <translation>删除 {name}？</translation>
    </message>
    <message>
        <source>The list, the assignments and all reports are erased. This cannot be undone.</source>
        <translation>名单、作业和所有报告都会被删除，且无法恢复。</translation>
    </message>
    <message>
        <source>Reset code</source>
        <translation>重置码</translation>
    </message>
    <message>
        <source>If they forget their PIN, they press “Forgot your PIN?” and type this code. It works only if they allowed it when they opened your assignment.</source>
        <translation>学生忘记 PIN 码时，点“忘记 PIN 码？”并输入这个重置码。只有学生在打开你的作业时允许了重置，它才有效。</translation>
    </message>
    <message>
        <source>Their reports are erased too. This cannot be undone.</source>
        <translation>这名学生的报告也会被删除，且无法恢复。</translation>
    </message>
    <message>
        <source>On another computer, give the pupil their reset code from the class list.</source>
        <translation>如果是在别的电脑上，请把班级名单里的重置码告诉学生。</translation>
    </message>
    <message>
        <source>No learner on this computer has a PIN.</source>
        <translation>这台电脑上没有设置了 PIN 码的学员。</translation>
    </message>
    <message>
        <source>Reset a PIN</source>
        <translation>重置 PIN 码</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学员</translation>
    </message>
    <message>
        <source>{name} now has no PIN.</source>
        <translation>{name} 现在没有 PIN 码了。</translation>
    </message>
    <message>
        <source>Remove their PIN</source>
        <translation>移除其 PIN 码</translation>
    </message>
    <message>
        <source>Is this list right?</source>
        <translation>这份名单对吗？</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Everyone in the file</source>
        <translation>文件里的所有人</translation>
    </message>
    <message>
        <source>Part of the file</source>
        <translation>文件的一部分</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>保存名单</translation>
    </message>
    <message>
        <source>Only their order tells these apart. A Student ID column is safer: {names}</source>
        <translation>这些同名学生只能靠先后顺序区分，加一列学号会更可靠：{names}</translation>
    </message>
    <message>
        <source>No longer on the list (their work is kept): {names}</source>
        <translation>已不在名单上（作业会保留）：{names}</translation>
    </message>
    <message>
        <source>Rows that are not pupils: {names}</source>
        <translation>不是学生的行：{names}</translation>
    </message>
    <message>
        <source>row {number}: {text}</source>
        <translation>第 {number} 行：{text}</translation>
    </message>
    <message>
        <source>Pupils: {count}</source>
        <translation>学生：{count} 人</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Already in the class</source>
        <translation>已在班级中</translation>
    </message>
    <message>
        <source>Was {name}</source>
        <translation>原名 {name}</translation>
    </message>
    <message>
        <source>Parts of the form</source>
        <translation>表单的各个部分</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>不保存就离开？</translation>
    </message>
    <message>
        <source>Your changes will be lost.</source>
        <translation>你的修改将会丢失。</translation>
    </message>
    <message>
        <source>More parts</source>
        <translation>更多部分</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>More (optional)</source>
        <translation>更多（可不填）</translation>
    </message>
    <message>
        <source>Remove this part?</source>
        <translation>移除这一部分？</translation>
    </message>
    <message>
        <source>Keep each line to {max_length} characters.</source>
        <translation>每行请不要超过 {max_length} 个字符。</translation>
    </message>
    <message>
        <source>There can be {max_length} at most.</source>
        <translation>最多只能有 {max_length} 个。</translation>
    </message>
    <message>
        <source>Use small English letters, digits and _ for the name.</source>
        <translation>名称请使用小写英文字母、数字和下划线 _。</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>Start from a copy…</source>
        <translation>复制一个再修改…</translation>
    </message>
    <message>
        <source>Your scenes reach pupils inside an assignment&apos;s file.</source>
        <translation>你的场景会随作业文件一起发给学生。</translation>
    </message>
    <message>
        <source>Write a scene of your own</source>
        <translation>编写你自己的场景</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Which scene is most like yours?</source>
        <translation>哪个场景和你想写的最像？</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Your cards reach pupils inside every assignment&apos;s file.</source>
        <translation>你的规则卡会随每个作业文件一起发给学生。</translation>
    </message>
    <message>
        <source>Greenroom&apos;s own card returns.</source>
        <translation>将恢复为 Greenroom 自带的规则卡。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Choose a card to change it</source>
        <translation>选择一张规则卡来修改</translation>
    </message>
    <message>
        <source>Rule cards</source>
        <translation>规则卡</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} / {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Common errors</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Suggested level</source>
        <translation>建议级别</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Typical time</source>
        <translation>一般用时</translation>
    </message>
    <message>
        <source>Learner name</source>
        <translation>学员名</translation>
    </message>
    <message>
        <source>Last handed in</source>
        <translation>提交时间</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>原话</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>改正</translation>
    </message>
    <message>
        <source>Levels are a guide for practice, not a grade.</source>
        <translation>级别只用来指导练习，不是成绩。</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>打开作业…</translation>
    </message>
    <message>
        <source>Due {day}</source>
        <translation>{day} 截止</translation>
    </message>
    <message>
        <source>{scene}: done</source>
        <translation>{scene}：已完成</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Your lessons are kept. Open the file again to bring the assignment back.</source>
        <translation>你的课程会保留。再次打开作业文件即可找回这份作业。</translation>
    </message>
    <message>
        <source>Put this assignment away?</source>
        <translation>收起这份作业？</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>打开作业</translation>
    </message>
    <message>
        <source>Which name on the class list is yours?</source>
        <translation>班级名单上哪个名字是你？</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>选择你的名字</translation>
    </message>
    <message>
        <source>Scenes: {titles}</source>
        <translation>场景：{titles}</translation>
    </message>
    <message>
        <source>Your teacher&apos;s rule cards: {count}</source>
        <translation>老师的规则卡：{count} 张</translation>
    </message>
    <message>
        <source>Class key: {key}</source>
        <translation>班级密钥：{key}</translation>
    </message>
    <message>
        <source>This file may not be from your teacher. Whoever made it can read what you hand in. Ask your teacher first.</source>
        <translation>这个文件可能不是你的老师给的。制作它的人能看到你交的作业。请先问问老师。</translation>
    </message>
    <message>
        <source>My teacher has checked the class key</source>
        <translation>老师已经核对过班级密钥</translation>
    </message>
    <message>
        <source>Let my teacher reset my PIN if I forget it</source>
        <translation>我忘记 PIN 码时，允许老师帮我重置</translation>
    </message>
    <message>
        <source>Tick this only if your teacher gave you the file.</source>
        <translation>只有文件确实是老师给你的，才勾选这一项。</translation>
    </message>
    <message>
        <source>Choose your name first.</source>
        <translation>请先选择你的名字。</translation>
    </message>
    <message>
        <source>What your teacher will see</source>
        <translation>老师会看到的内容</translation>
    </message>
    <message>
        <source>This assignment file is old, so anyone can read your report. Ask your teacher for a new file.</source>
        <translation>这是旧版的作业文件，所以任何人都能看到你的报告。请向老师要一份新的文件。</translation>
    </message>
    <message>
        <source>The file is locked, so your classmates cannot read it.</source>
        <translation>文件已加密，同学看不到里面的内容。</translation>
    </message>
    <message>
        <source>Name: {label} (on this computer: {name}). Level: {level}.</source>
        <translation>姓名：{label}（在这台电脑上叫 {name}）。级别：{level}。</translation>
    </message>
    <message>
        <source>The coach suggests {level}.</source>
        <translation>教练建议的级别是 {level}。</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>Goals: {count}</source>
        <translation>目标：{count}</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>You have not played this assignment&apos;s scenes yet.</source>
        <translation>你还没有练过这份作业里的场景。</translation>
    </message>
    <message>
        <source>The rest of your conversations and your voice are not in it.</source>
        <translation>你的其他对话和你的声音都不在其中。</translation>
    </message>
    <message>
        <source>Save to a folder…</source>
        <translation>保存到文件夹…</translation>
    </message>
    <message>
        <source>Your sentences. You can take any of them out.</source>
        <translation>你的句子。不想交的句子可以去掉。</translation>
    </message>
    <message>
        <source>Add my sentences, although anyone can read them</source>
        <translation>即使别人能看到，也加上我的句子</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回</translation>
    </message>
    <message>
        <source>Your report is saved</source>
        <translation>你的报告已保存</translation>
    </message>
    <message>
        <source>Ask your teacher to type the teacher&apos;s PIN here, or to give you your reset code.</source>
        <translation>请老师在这里输入教师 PIN 码，或者把你的重置码告诉你。</translation>
    </message>
    <message>
        <source>Remove my PIN</source>
        <translation>移除我的 PIN 码</translation>
    </message>
    <message>
        <source>Another scene has this name.</source>
        <translation>已有场景使用这个名称。</translation>
    </message>
    <message>
        <source>Ask the technician to add a name to the allowed scenes.</source>
        <translation>请技术人员把名称加入允许使用的场景。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>For example: {example}</source>
        <translation>例如：{example}</translation>
    </message>
    <message>
        <source>{field}, in Chinese</source>
        <translation>{field}（中文）</translation>
    </message>
    <message>
        <source>One on each line. Each play picks one.</source>
        <translation>每行一条。每次练习会选用其中一条。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The person whom the learner talks to. Write this in English.</source>
        <translation>和学生对话的人。请用英语填写。</translation>
    </message>
    <message>
        <source>Job or role</source>
        <translation>职业或身份</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>性格和语气</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>女声</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>男声</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>开场白</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>结束语</translation>
    </message>
    <message>
        <source>When they do not know</source>
        <translation>不知道答案时说的话</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>What the character knows: prices, times, places. They answer from these.</source>
        <translation>角色知道的事：价格、时间、地点。角色会根据这些来回答。</translation>
    </message>
    <message>
        <source>The character says</source>
        <translation>角色说</translation>
    </message>
    <message>
        <source>Questions that it answers</source>
        <translation>它能回答的问题</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>添加事实</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>可变细节</translation>
    </message>
    <message>
        <source>Things that change from play to play. Write {price} in any line to use one.</source>
        <translation>每次练习都会变化的内容。在任何一行里写 {price} 即可引用。</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Use short names. For example: total = price * nights</source>
        <translation>用可变细节和目标的代号写算式。例如：total = price * nights</translation>
    </message>
    <message>
        <source>Words and phrases worth keeping in the word book.</source>
        <translation>值得收进单词本的单词和短语。</translation>
    </message>
    <message>
        <source>Word or phrase</source>
        <translation>单词或短语</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意思</translation>
    </message>
    <message>
        <source>In simple English.</source>
        <translation>请用简单的英语。</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>添加词语</translation>
    </message>
    <message>
        <source>Exam points</source>
        <translation>考点</translation>
    </message>
    <message>
        <source>Questions that draw out a point of grammar, without naming it.</source>
        <translation>不点明语法名称，却能引出该语法点的问题。</translation>
    </message>
    <message>
        <source>Point of grammar</source>
        <translation>语法点</translation>
    </message>
    <message>
        <source>After this goal</source>
        <translation>在这个目标之后</translation>
    </message>
    <message>
        <source>The character asks</source>
        <translation>角色问</translation>
    </message>
    <message>
        <source>Add an exam point</source>
        <translation>添加考点</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>成人</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>Cultural note</source>
        <translation>文化说明</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Write in English. A title, a character and one goal are enough.</source>
        <translation>请用英语填写。有标题、角色和一个目标就够了。</translation>
    </message>
    <message>
        <source>Information to give when the goal is met, such as a price.</source>
        <translation>目标完成时要告诉学生的信息，例如价格。</translation>
    </message>
    <message>
        <source>The learner&apos;s role</source>
        <translation>学生的身份</translation>
    </message>
    <message>
        <source>Lowest level</source>
        <translation>最低级别</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>最高级别</translation>
    </message>
    <message>
        <source>Who it is for</source>
        <translation>适合谁</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>英文代号</translation>
    </message>
    <message>
        <source>Anything on the subject</source>
        <translation>与话题有关的任何内容</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>A time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>A date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>One of some choices</source>
        <translation>几个选项之一</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Taking or refusing an offer</source>
        <translation>接受或拒绝提议</translation>
    </message>
    <message>
        <source>A question from the learner</source>
        <translation>学生提出的问题</translation>
    </message>
    <message>
        <source>Write it in braces in a later line, to repeat the learner&apos;s answer.</source>
        <translation>在后面的句子里把它写在花括号中，即可重复学生的回答。</translation>
    </message>
    <message>
        <source>What the learner must get done. The character leads them through these in order.</source>
        <translation>学生需要完成的事。角色会按顺序引导。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The kind of answer</source>
        <translation>回答的类型</translation>
    </message>
    <message>
        <source>The learner might say</source>
        <translation>学生可能会说</translation>
    </message>
    <message>
        <source>The character replies</source>
        <translation>角色回答</translation>
    </message>
    <message>
        <source>Hint 1: a key word</source>
        <translation>提示 1：关键词</translation>
    </message>
    <message>
        <source>Hint 2: a sentence with a gap</source>
        <translation>提示 2：留空的句子</translation>
    </message>
    <message>
        <source>Hint 3: a whole example</source>
        <translation>提示 3：完整的例句</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>If the learner says no</source>
        <translation>如果学生说“不”</translation>
    </message>
    <message>
        <source>Follow-up questions</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>Any later goal also meets this one</source>
        <translation>达成后面任何一个目标，也算完成这一个</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Words that give it away</source>
        <translation>可据以判断的关键词</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Turns that the story can take: set off by the learner, or a surprise after a goal.</source>
        <translation>情节可能出现的转折：由学生触发，或在某个目标之后意外发生。</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Or as a surprise, after this goal</source>
        <translation>或在这个目标之后意外发生</translation>
    </message>
    <message>
        <source>Or after this branch</source>
        <translation>或在这个分支之后</translation>
    </message>
    <message>
        <source>When the learner answers it with</source>
        <translation>当学生的回答是</translation>
    </message>
    <message>
        <source>Add a branch</source>
        <translation>添加分支</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Change PIN</source>
        <translation>修改 PIN 码</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translation>锁定并离开</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>教师 PIN 码</translation>
    </message>
    <message>
        <source>Present PIN</source>
        <translation>当前 PIN 码</translation>
    </message>
    <message>
        <source>New PIN again</source>
        <translation>再输入一次新 PIN 码</translation>
    </message>
    <message>
        <source>It keeps pupils out of your class lists and reports on this computer.</source>
        <translation>它可以防止学生查看这台电脑上的班级名单和报告。</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s PIN</source>
        <translation>设置教师 PIN 码</translation>
    </message>
    <message>
        <source>School server: {host}</source>
        <translation>学校服务器：{host}</translation>
    </message>
    <message>
        <source>Hold to talk</source>
        <translation>按住说话</translation>
    </message>
    <message>
        <source>Hold this button or F2 while you speak</source>
        <translation>说话时按住这个按钮或 F2 键</translation>
    </message>
    <message>
        <source>Hands-free</source>
        <translation>免按键</translation>
    </message>
    <message>
        <source>I have finished speaking (F3)</source>
        <translation>我说完了（F3）</translation>
    </message>
    <message>
        <source>Say it again (F4)</source>
        <translation>再说一遍（F4）</translation>
    </message>
    <message>
        <source>Say it slower (Shift+F4)</source>
        <translation>说慢一点（Shift+F4）</translation>
    </message>
    <message>
        <source>Add voice</source>
        <translation>添加语音</translation>
    </message>
    <message>
        <source>Listen to “{text}”</source>
        <translation>听“{text}”</translation>
    </message>
    <message>
        <source>Hear my voice</source>
        <translation>听我的录音</translation>
    </message>
    <message>
        <source>Listen and repeat</source>
        <translation>跟读</translation>
    </message>
    <message>
        <source>Press the button and say this. You will hear your own voice.</source>
        <translation>按下按钮，读出这句话。你会听到自己的声音。</translation>
    </message>
    <message>
        <source>Microphone check</source>
        <translation>麦克风检查</translation>
    </message>
    <message>
        <source>That was very quiet. Move closer, or turn the microphone up.</source>
        <translation>声音太小了。请靠近一点，或调高麦克风音量。</translation>
    </message>
    <message>
        <source>That was very loud. Move back, or turn the microphone down.</source>
        <translation>声音太大了。请离远一点，或调低麦克风音量。</translation>
    </message>
    <message>
        <source>I heard: “{text}”</source>
        <translation>我听到的是：“{text}”</translation>
    </message>
    <message>
        <source>The microphone works, but I heard no English words.</source>
        <translation>麦克风正常，但我没有听到英语单词。</translation>
    </message>
    <message>
        <source>I can&apos;t use the microphone. You can type instead.</source>
        <translation>无法使用麦克风。你可以改用打字。</translation>
    </message>
    <message>
        <source>The microphone has stopped. Plug it in and try again, or go on by typing.</source>
        <translation>麦克风停止工作了。请插好后再试，或者继续打字。</translation>
    </message>
    <message>
        <source>The microphone gives no sound. Check that it is not muted, and that Greenroom is allowed to use it. You can choose another one in Settings.</source>
        <translation>麦克风没有声音。请检查它是否被静音，以及是否允许 Greenroom 使用它。你也可以在“设置”里换一个麦克风。</translation>
    </message>
    <message>
        <source>I didn&apos;t hear any words. Please try again.</source>
        <translation>我没有听到你说话，请再试一次。</translation>
    </message>
    <message>
        <source>I can&apos;t listen just now. You can type instead.</source>
        <translation>我现在没法听你说话。你可以改用打字。</translation>
    </message>
    <message>
        <source>I can&apos;t speak just now, but you can read my words.</source>
        <translation>我现在没法出声，不过你可以看文字。</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>麦克风音量</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍等…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>正在听</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在想…</translation>
    </message>
    <message>
        <source>Speaking</source>
        <translation>正在说</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>请说话</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>听一听</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>慢一点</translation>
    </message>
    <message>
        <source>Hear both</source>
        <translation>对比听</translation>
    </message>
    <message>
        <source>Worth another try: {words}</source>
        <translation>可以再练练：{words}</translation>
    </message>
    <message>
        <source>Every word was clear. Well done!</source>
        <translation>每个词都很清楚，真棒！</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清楚</translation>
    </message>
    <message>
        <source>Worth another try</source>
        <translation>可以再练练</translation>
    </message>
    <message>
        <source>Read replies aloud</source>
        <translation>朗读回复</translation>
    </message>
    <message>
        <source>Hide the words, for listening practice</source>
        <translation>隐藏文字，练习听力</translation>
    </message>
    <message>
        <source>Hands-free: talk without a button</source>
        <translation>免按键：不按按钮，直接说话</translation>
    </message>
    <message>
        <source>Wait for me</source>
        <translation>等我多久</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Loudspeaker</source>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>Check the microphone</source>
        <translation>检查麦克风</translation>
    </message>
    <message>
        <source>Test the sound</source>
        <translation>测试声音</translation>
    </message>
    <message>
        <source>Look for devices</source>
        <translation>查找设备</translation>
    </message>
    <message>
        <source>As suits my level</source>
        <translation>按我的级别自动调整</translation>
    </message>
    <message>
        <source>{seconds} seconds</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>The computer&apos;s usual one</source>
        <translation>电脑的默认设备</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name}（未连接）</translation>
    </message>
    <message>
        <source>Your school has turned voice off.</source>
        <translation>学校已关闭语音功能。</translation>
    </message>
    <message>
        <source>To speak and listen, add the voice models.</source>
        <translation>想要听和说，请添加语音模型。</translation>
    </message>
    <message>
        <source>Your school has turned hands-free off.</source>
        <translation>学校已关闭免按键功能。</translation>
    </message>
    <message>
        <source>Other meanings</source>
        <translation>其他意思</translation>
    </message>
    <message>
        <source>This word is not in the dictionary, so it was not saved.</source>
        <translation>词典里没有这个词，所以没有收藏。</translation>
    </message>
    <message>
        <source>Saved to your word book</source>
        <translation>已收进你的单词本</translation>
    </message>
    <message>
        <source>In your word book</source>
        <translation>已在你的单词本里</translation>
    </message>
    <message>
        <source>Greenroom is not allowed to use this file or folder. Choose another place.</source>
        <translation>Greenroom 没有权限使用这个文件或文件夹。请换一个位置。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, then try again.</source>
        <translation>磁盘已满。请腾出一些空间，然后再试一次。</translation>
    </message>
    <message>
        <source>This file or folder is not there. Is the USB stick plugged in?</source>
        <translation>找不到这个文件或文件夹。U 盘插好了吗？</translation>
    </message>
</context>
</TS>
