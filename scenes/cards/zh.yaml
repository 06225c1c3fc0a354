# The rule cards in Simplified Chinese. Whatever is left out is shown in English.
language: zh
cards:
  past_tense:
    title: 一般过去时
    reason: 这里说的是过去的事，要用过去式“{right}”。
    cases:
      time: “{cue}”是过去的时间，要用过去式“{right}”。
      asked: 对方问的是过去的事，回答要用过去式“{right}”。
      finished: 有“{cue}”这样已经结束的时间，要用一般过去时“{right}”，不用 have。
    pattern: yesterday、last week、two days ago + 过去式（walked、went、was）

  irregular_past:
    title: 不规则动词
    reason: 这个动词的变化不规则：“{right}”。
    cases:
      past: “{word}”是不规则动词，不加 -ed，过去式是“{right}”。
      participle: “{word}”是不规则动词，不加 -ed，过去分词是“{right}”。

  present_simple:
    title: 一般现在时
    reason: 说现在的情况或通常如此的事，用一般现在时：“{phrase}”。
    cases:
      habit: “{cue}”表示这是习惯，要用一般现在时：“{phrase}”。
      state: “{word}”表示状态，一般不用进行时。要说“{phrase}”。
      ing_alone: -ing 形式不能单独作谓语。要说“{phrase}”。

  present_perfect:
    title: 现在完成时
    reason: 过去发生、和现在有关的事，用现在完成时：“{phrase}”。
    cases:
      until_now: 事情从过去一直持续到现在（“{cue}”），要说“{phrase}”。
      experience: 说到目前为止的经历，用现在完成时：“{phrase}”。
      ever: ever 多用于疑问句，普通的肯定句里不用：“{phrase}”。
    pattern: have / has + 过去分词（lived、been、seen）

  past_participle:
    title: have 后面用过去分词
    reason: have 后面要用过去分词：“{right}”。
    cases:
      after_have: “{word}”后面要用过去分词：“{phrase}”。

  past_perfect:
    title: 过去完成时
    reason: 在过去某个时间之前发生的事，用过去完成时：“{phrase}”。
    pattern: had + 过去分词（left、finished、been）

  future:
    title: 表示将来
    reason: 这里说的是将来的事，要说“{phrase}”。
    cases:
      time: “{cue}”是将来的时间，要说“{phrase}”。
      plan: 说计划好的事，用 am / is / are 加 -ing：“{phrase}”。
      in_past: 从过去看将来的事，用 would：“{phrase}”。
    pattern: will + 动词原形；am / is / are going to + 动词原形

  continuous:
    title: 进行时
    reason: 正在进行的事，用 am / is / are 加 -ing：“{phrase}”。
    cases:
      ing: 表示正在进行时，“{word}”后面的动词要加 -ing：“{phrase}”。
      past: 过去某个时候正在进行的事，用 was / were 加 -ing：“{phrase}”。
    pattern: am / is / are + 动词 -ing

  third_person:
    title: 第三人称单数
    reason: 主语是第三人称单数（he、she、it）时，动词要加 -s：“{right}”。
    cases:
      subject: 主语“{word}”是第三人称单数，动词要加 -s：“{phrase}”。
      helper: 主语是“{word}”时，要用“{right}”：“{phrase}”。
      everyone: “{word}”作主语时看作单数，要用“{right}”：“{phrase}”。
      no_s: 主语是“{word}”时，动词不加 -s：“{phrase}”。
      not_one: 只有主语是第三人称单数时，动词才加 -s。这里要用“{right}”。

  be_agreement:
    title: be 动词与主语一致
    reason: be 动词要随主语变化，这里要用“{right}”。
    cases:
      subject: 主语是“{word}”时，要用“{right}”：“{phrase}”。

  missing_be:
    title: 别漏掉 be 动词
    reason: 这里需要 be 动词：“{phrase}”。
    cases:
      adjective: 形容词不能单独作谓语，前面要加“{word}”：“{phrase}”。
      link: 句子里少了动词“{word}”：“{phrase}”。
      ing: “{cue}”前面要加“{word}”：“{phrase}”。
      not_do: 这里要用 be 动词“{word}”，不用“{cue}”：“{phrase}”。

  extra_be:
    title: 多余的 be 动词
    reason: 这里不需要 be 动词：“{phrase}”。
    cases:
      verb: “{word}”本身就是动词，前面不用加“{cue}”：“{phrase}”。

  do_base:
    title: do、does、did 后面用动词原形
    reason: do、does、did 后面要用动词原形：“{right}”。
    cases:
      after_do: 有了“{word}”，后面的动词要用原形：“{phrase}”。

  modal:
    title: 情态动词后面用动词原形
    reason: can、will 等情态动词后面要用动词原形：“{right}”。
    cases:
      base: “{word}”后面要用动词原形：“{phrase}”。
      no_to: “{word}”后面直接用动词原形，不加 to：“{phrase}”。
      no_s: 情态动词“{word}”没有第三人称单数形式，不加 -s。
      perfect: 说过去的事，用“{word} + have + 过去分词”：“{phrase}”。
    pattern: can / will / must / should + 动词原形

  to_infinitive:
    title: 动词不定式
    reason: 这里要用“to + 动词原形”：“{phrase}”。
    cases:
      verb: 这里“{word}”后面用“to + 动词原形”：“{phrase}”。
      object: “{word} + 某人”后面用“to + 动词原形”：“{phrase}”。
      purpose: 表示目的，用“to + 动词原形”：“{phrase}”。
      list: 并列的动词形式要一致，和“{word}”一样用“{right}”。
      base: 这个 to 后面要用动词原形：“{phrase}”。
    pattern: want / need / decide / would like + to + 动词原形

  gerund:
    title: 动名词
    reason: 这里的动词要用 -ing 形式：“{right}”。
    cases:
      verb: 这里“{word}”后面的动词用 -ing 形式：“{phrase}”。
      doing: 说某人或某物正在做什么，用 -ing 形式：“{phrase}”。
      preposition: 介词“{word}”后面的动词要用 -ing 形式：“{phrase}”。
      to: “{word}”里的 to 是介词，后面的动词要用 -ing 形式：“{phrase}”。
      go: 说去做某项运动或活动，用“go + -ing”：“{phrase}”。
      subject: 动词作主语时，用 -ing 形式：“{right}”。
      activity: 说某项活动时，用 -ing 形式：“{right}”。
      list: 并列的动词形式要一致，和“{word}”一样用“{right}”。
      spend: “spend + 时间”后面的动词用 -ing 形式：“{right}”。
    pattern: enjoy / finish / good at / thank you for + 动词 -ing

  bare_infinitive:
    title: let 和 make 后面用动词原形
    reason: 这里用不带 to 的动词原形：“{phrase}”。
    cases:
      cause: “{word} + 宾语”后面用不带 to 的动词原形：“{phrase}”。
    pattern: let / make + 某人 + 动词原形

  passive:
    title: 被动语态
    reason: 表示“被……”，用“be + 过去分词”：“{phrase}”。
    cases:
      be: 主语是动作的承受者，要用“be + 过去分词”：“{phrase}”。
      form: 表示被动时，“{word}”后面要用过去分词：“{phrase}”。
      born: born 前面要有 be 动词：“{phrase}”。
      describes: 修饰名词、表示“被……的”，用过去分词：“{phrase}”。
      never: “{word}”是不及物动词，没有被动语态：“{phrase}”。
    pattern: is / was + 过去分词（made、built、stolen）

  conditional:
    title: if 条件句
    reason: 在这个条件句里，要说“{right}”。
    cases:
      no_will: “{word}”引导的条件句用一般现在时表示将来，不用 will：“{phrase}”。
      no_would: if 从句里不用 would：“{phrase}”。
      would: 这是假设的情况，主句要用 would：“{phrase}”。
      unreal: 表示假设或愿望（虚拟语气），动词用过去式“{right}”。

  time_clause:
    title: 时间状语从句不用 will
    reason: 时间状语从句用一般现在时表示将来：“{phrase}”。
    cases:
      no_will: “{word}”引导的时间状语从句用一般现在时表示将来，不用 will：“{phrase}”。

  negation:
    title: 否定句
    reason: 这里的否定要说“{right}”。
    cases:
      do: 实义动词的否定要用 don't、doesn't 或 didn't：“{phrase}”。
      not_be: 实义动词的否定要用 do，不用“{cue}”：“{phrase}”。
      not: 否定时，把 not 直接放在“{word}”后面：“{phrase}”。
      double: 句子里已经有否定词了，这里要用“{right}”。
      no_any: no 已经等于 not any，不能说 no any：“{phrase}”。
      be: 这里的否定要用“{word} + not”：“{phrase}”。
      no_not: 这里的否定词要用 not，不用 no：“{phrase}”。
      do_or_no: no 要放在名词前面，不能放在动词前面：“{phrase}”。
      to: 不定式的否定是“not to + 动词原形”：“{phrase}”。
    pattern: don't / doesn't / didn't + 动词原形；is not；cannot

  question_order:
    title: 疑问句的语序
    reason: 疑问句的语序是“{phrase}”。
    cases:
      swap: 疑问句里，“{word}”要放在主语“{cue}”前面：“{phrase}”。
      question_word: 疑问词“{word}”要放在句首：“{phrase}”。

  question_do:
    title: 用 do 提问
    reason: 这个问句要用 do、does 或 did：“{phrase}”。
    cases:
      missing: 这个问句要加助动词“{word}”：“{phrase}”。
      not_be: 实义动词提问要用“{word}”，不用“{cue}”：“{phrase}”。
      how_to: “{word} to …”不能单独作问句，要说“{phrase}”。
    pattern: 疑问词 + do / does / did + 主语 + 动词原形？

  indirect_question:
    title: 宾语从句的语序
    reason: 宾语从句要用陈述句语序：“{phrase}”。
    cases:
      order: 问句放进另一个句子里，要用陈述句语序：“{phrase}”。
      no_do: 问句放进另一个句子里，不再用 do、does 或 did 提问：“{phrase}”。

  question_word:
    title: what 和 how
    reason: 这里英语用“{right}”提问，不用“{wrong}”。
    cases:
      swap: 这里英语用“{right}”，不用“{wrong}”：“{phrase}”。

  short_answer:
    title: 简略回答
    reason: 简略回答要用问句里的助动词：“{right}”。
    cases:
      helper: 简略回答要用和问句对应的助动词：“{phrase}”。

  question_tag:
    title: 反意疑问句
    reason: 句末的附加问句要和前面的句子对应：“{right}”。
    cases:
      tag: 句末的附加问句要和前面的主语、动词对应：“{phrase}”。

  there_is:
    title: there be 句型
    reason: 表示“某处有某物”，用 there be 句型：“{phrase}”。
    cases:
      have: 表示“某处有”，用 there be，不用 have：“{phrase}”。
      many: 后面的名词是复数，there 要和“{right}”搭配。
      one: 后面紧跟单数或不可数名词，there 要和“{right}”搭配。
      it: 描述情况怎么样，主语用 it，不用 there：“{phrase}”。

  age:
    title: 年龄的说法
    reason: 说年龄时要说“{right}”。
    cases:
      be: 说年龄用 be 动词，不用 have：“{phrase}”。
      old: 说年龄时，years 后面要加 old：“{phrase}”。

  double_link:
    title: 连词不能成对使用
    reason: 这里用一个连词就够了。
    cases:
      both: “{word}”和“{cue}”只能用一个，不能同时出现。

  relative:
    title: 定语从句
    reason: 这里的定语从句要说“{phrase}”。
    cases:
      plain: 这里用“{word}”引出定语从句：“{phrase}”。
      who: 定语从句修饰人时，用 who：“{phrase}”。
      which: 定语从句修饰物时，用 which 或 that：“{phrase}”。
      again: who 或 which 已经代替了前面的名词，不用再加“{cue}”。

  very_verb:
    title: very 不能修饰动词
    reason: very 不能放在动词前面。要说“{phrase}”。
    cases:
      verb: very 不能直接修饰动词“{word}”。要说“{phrase}”。
      much: 修饰动词时，要说 very much，不能只用 very。

  adverb_place:
    title: 频度副词的位置
    reason: 这个副词的位置不对，要说“{phrase}”。
    cases:
      before: “{word}”要放在实义动词“{cue}”前面：“{phrase}”。
      after: “{word}”一般放在“{cue}”后面：“{phrase}”。

  adjective_order:
    title: 形容词修饰名词
    reason: 形容词的位置不对，要说“{phrase}”。
    cases:
      noun: 形容词“{word}”要放在名词“{cue}”前面：“{phrase}”。
      no_s: 形容词没有复数形式，不加 -s：“{phrase}”。
      something: 形容词“{word}”要放在不定代词“{cue}”后面：“{phrase}”。

  word_order:
    title: 语序
    reason: 这几个词的顺序应该是“{phrase}”。
    cases:
      verb_first: 英语先说动作，再说地点、时间或和谁一起：“{phrase}”。
      enough: enough 要放在形容词或副词后面：“{phrase}”。
      very_much: very much 要放在动词和宾语的后面：“{phrase}”。
      particle: 代词“{word}”要放在动词和副词中间：“{phrase}”。
    pattern: 主语 + 动词 + 宾语 + 地点 + 时间

  would_like:
    title: like 和 would like
    reason: 表示“想要”，用 would like：“{phrase}”。
    cases:
      wish: like 是“喜欢”。表示“想要”，要说“{phrase}”。

  be_have:
    title: be 和 have
    reason: 这里要说“{phrase}”。
    cases:
      be: 表示状态，用“be + 形容词”，不用 have：“{phrase}”。
      have: 这里要用 have，不用 be：“{phrase}”。

  missing_verb:
    title: 别漏掉动词
    reason: 这里少了动词：“{phrase}”。
    cases:
      verb: 这里少了动词“{word}”：“{phrase}”。

  missing_link:
    title: 别漏掉连词
    reason: 这里少了连词：“{phrase}”。
    cases:
      link: 句子的两部分要用“{word}”连起来：“{phrase}”。

  missing_article:
    title: 别漏掉冠词
    reason: 这里少了冠词：“{phrase}”。
    cases:
      one: 可数名词单数前面要加“{word}”：“{phrase}”。
      job: 说职业或身份时，要加“{word}”：“{phrase}”。
      fixed: 这个短语里要有“{word}”：“{phrase}”。
      the: 特指某个或某些人或事物时，要加 the：“{phrase}”。
      only_one: “{word}”说明是哪一个，前面要加 the：“{phrase}”。
      unique: 这里的“{word}”是独一无二的，前面要加 the：“{phrase}”。
      name: 这里的名称前面要加 the：“{phrase}”。
      phrase: 这个短语里要用 the：“{phrase}”。
    pattern: a + 泛指的一个；the + 双方都知道的那个

  a_an:
    title: a 和 an
    reason: 元音音素前用 an，辅音音素前用 a：“{phrase}”。
    cases:
      an: “{word}”以元音音素开头，要用 an：“{phrase}”。
      a: “{word}”以辅音音素开头，要用 a：“{phrase}”。

  article_choice:
    title: a 和 the
    reason: 这里要用“{right}”：“{phrase}”。
    cases:
      a: 泛指一个，或第一次提到时，用“{word}”：“{phrase}”。
      the: 特指某一个时，用 the：“{phrase}”。
      only_one: “{word}”说明是哪一个，要用 the：“{phrase}”。
      unique: 这里的“{word}”是独一无二的，要用 the：“{phrase}”。
      name: 这里的名称前面要用 the：“{phrase}”。
      phrase: 这个短语里要用 the：“{phrase}”。

  extra_article:
    title: 不用冠词的情况
    reason: 这里不用冠词：“{phrase}”。
    cases:
      plain: 这里不用“{word}”：“{phrase}”。
      general: 泛指一类事物时，不用 the：“{phrase}”。
      plural: “{word}”表示“一个”，不能和复数“{cue}”连用。
      adjective: 形容词后面没有名词时，不用“{word}”：“{phrase}”。
      two: 已经有“{cue}”了，不用再加“{word}”。
      meal: 三餐前面一般不加“{word}”：“{phrase}”。
      game: 球类和棋类前面不加“{word}”：“{phrase}”。
      subject: 语言和学科前面不加“{word}”：“{phrase}”。
      by: “by + 交通工具”中间不加“{word}”：“{phrase}”。
      name: 这个名称前面不加“{word}”：“{phrase}”。
      routine: 这个固定短语里不加“{word}”：“{phrase}”。

  plural:
    title: 名词复数
    reason: 不止一个，或泛指一类时，名词用复数：“{phrase}”。
    cases:
      count: “{cue}”表示不止一个，名词要用复数：“{phrase}”。
      several: 这里不止一个，名词要用复数：“{phrase}”。
      one_of: one of 表示“……之一”，后面的名词用复数：“{phrase}”。
      general: 泛指一类事物时，可数名词用复数：“{phrase}”。
      always: 表示这个意思时，“{right}”总是用复数。

  singular:
    title: 名词单数
    reason: 这里的名词不用复数：“{phrase}”。
    cases:
      one: “{cue}”后面的名词用单数：“{phrase}”。
      every: “{cue}”后面的名词用单数：“{phrase}”。
      number: 前面有具体数字时，“{word}”不加 -s：“{phrase}”。
      describes: 这里的名词用来修饰另一个名词，不加 -s：“{phrase}”。

  irregular_plural:
    title: 不规则复数
    reason: 这个词的复数不规则：“{right}”。
    cases:
      form: “{word}”的复数不规则，是“{right}”。

  uncountable:
    title: 不可数名词
    reason: 这个词在这里不可数：“{right}”。
    cases:
      no_s: “{word}”在这里是不可数名词，不加 -s。
      no_a: “{word}”在这里是不可数名词，前面不加 a 或 an。

  much_many:
    title: much 和 many
    reason: many 和 few 用于可数名词复数，其他情况用 much 和 little。这里要用“{right}”。
    cases:
      countable: “{word}”是可数名词，要说“{phrase}”。
      uncountable: “{word}”在这里不可数，要说“{phrase}”。

  this_these:
    title: this / that 和 these / those
    reason: 这里要用“{right}”。
    cases:
      many: 指不止一个时，用“{right}”。
      one: 指单数或不可数的事物时，用“{right}”。

  some_any:
    title: some 和 any
    reason: 这里要用“{right}”。
    cases:
      negative: 否定句里一般用“{right}”。
      positive: 肯定句里一般用“{right}”。

  other_another:
    title: other、another 和 others
    reason: 这里要用“{right}”。
    cases:
      another: 表示“再一个、另一个”，用 another：“{phrase}”。
      other: 这里要用 other，不用 another 或 others：“{phrase}”。
      others: 后面不带名词、表示复数时，用 others。

  most_of:
    title: most、most of 和 almost
    reason: 这里要说“{phrase}”。
    cases:
      no_of: “{word}”直接接名词时，不加 of：“{phrase}”。
      of: “{word}”后面接“{cue}”时，要加 of：“{phrase}”。
      almost: almost 不能直接修饰名词。要说“{phrase}”。

  pronoun_form:
    title: 代词的形式
    reason: 这里要用“{right}”这个形式。
    cases:
      subject: 作主语时，用主格“{right}”。
      object: 在动词或介词后面，用宾格“{right}”。
      before_noun: 表示“谁的”，名词前面用“{right}”。
      alone: 表示“谁的”，后面不带名词时用“{right}”。
      self: 指“自己”时，用反身代词“{right}”。

  he_she:
    title: he 和 she
    reason: 这里要用“{right}”。
    cases:
      she: 指女性时，用“{right}”。
      he: 指男性时，用“{right}”。
    pattern: 男性：he、him、his；女性：she、her

  it_they:
    title: it 和 they
    reason: 这里要用“{right}”。
    cases:
      many: 指不止一个事物时，用“{right}”。
      one: 指单数或不可数的事物时，用“{right}”。
    pattern: 单数：it；复数：they、them

  possessive:
    title: 表示所属
    reason: 要说明是谁的：“{phrase}”。
    cases:
      owner: 表示“……的”，要加 's：“{phrase}”。
      whose: 这里英语要说明是谁的：“{phrase}”。
      describes: 这里“{word}”只是说明种类，不加 's：“{phrase}”。

  missing_subject:
    title: 别漏掉主语
    reason: 动词前面要有主语：“{phrase}”。
    cases:
      verb: 英语的动词要有主语，这里要加“{word}”：“{phrase}”。
      with_be: 这部分少了主语和动词，要加“{word}”：“{phrase}”。

  missing_object:
    title: 别漏掉宾语
    reason: 要说出动作的对象：“{phrase}”。
    cases:
      verb: “{word}”后面要有宾语：“{phrase}”。

  double_subject:
    title: 主语不要重复
    reason: 主语说一次就够了。
    cases:
      subject: “{word}”已经是主语，不用再加“{cue}”。

  time_preposition:
    title: 时间介词
    reason: 这个时间要说“{phrase}”。
    cases:
      plain: 这个时间前面用“{word}”：“{phrase}”。
      day: 具体某一天或日期前用 on：“{phrase}”。
      clock: 钟点或年龄前用 at：“{phrase}”。
      night: 要说“{phrase}”，但“在早上”是 in the morning。
      long: 月份、季节和年份前用 in：“{phrase}”。
      day_part: 泛指上午、下午、晚上用 in：“{phrase}”。
      from_now: 表示从现在起多久以后，用 in：“{phrase}”。
      by: by 表示“不迟于”：“{phrase}”。
      until: until 表示“一直到”：“{phrase}”。
      ago: 表示从现在起多久以前，用 ago：“{phrase}”。

  for_since:
    title: for 和 since
    reason: 这里要说“{phrase}”。
    cases:
      for: 表示持续多久，用 for：“{phrase}”。
      since: 表示从什么时候开始，用 since：“{phrase}”。

  place_preposition:
    title: 地点介词
    reason: 这个地点要说“{phrase}”。
    cases:
      plain: 这个地点前面用“{word}”：“{phrase}”。
      to: 表示去的目的地，用 to：“{phrase}”。
      arrive_in: 到达城市或国家，用 arrive in：“{phrase}”。
      arrive_at: 到达车站、建筑物等地点，用 arrive at：“{phrase}”。
      in: 在某个空间、城市或国家里面，用 in：“{phrase}”。
      "on": 在物体表面上，用 on：“{phrase}”。
      at: 表示在某个地点或场合，用 at：“{phrase}”。
      floor: 在第几层楼，用 on：“{phrase}”。
      media: 电视、电话、网络前面用 on：“{phrase}”。
      aboard: 在公交车、火车、飞机或轮船上，用 on：“{phrase}”。
      side: 表示在哪一边，用 on：“{phrase}”。
      picture: 表示“在图片里”，用 in：“{phrase}”。

  verb_preposition:
    title: 动词与介词的搭配
    reason: 这个动词要和介词搭配：“{phrase}”。
    cases:
      pair: 这里“{word}”要和“{cue}”搭配：“{phrase}”。

  adjective_preposition:
    title: 形容词与介词的搭配
    reason: 这个词要和介词搭配：“{phrase}”。
    cases:
      pair: 这里“{word}”要和“{cue}”搭配：“{phrase}”。

  extra_preposition:
    title: 多余的介词
    reason: 这里不用介词，要说“{right}”。
    cases:
      plain: 这里不用“{cue}”：“{phrase}”。
      place: 这里“{word}”是副词，前面不加“{cue}”：“{phrase}”。
      time: “{phrase}”前面不加介词“{cue}”。
      verb: 这里“{word}”是及物动词，后面不加“{cue}”：“{phrase}”。

  transport:
    title: 交通方式
    reason: 说交通方式，要说“{phrase}”。
    cases:
      by: 表示交通方式，用 by：“{phrase}”。
      foot: “步行”要说 on foot。

  preposition:
    title: 其他介词
    reason: 这里要说“{phrase}”。
    cases:
      plain: 这里要用介词“{word}”：“{phrase}”。

  comparative:
    title: 比较级
    reason: 作比较时，要用比较级“{right}”。
    cases:
      double: “{word}”已经是比较级，前面不再加 more。
      short: “{word}”是短词，比较级加 -er：“{right}”。
      long: 这个词的比较级要在前面加 more：“{phrase}”。
      irregular: “{word}”的比较级不规则，是“{right}”。
      than: 比较级后面用 than。
      as: 同级比较用“as + 原级 + as”。
      much: 修饰比较级用 much，不用 very：“{phrase}”。

  superlative:
    title: 最高级
    reason: 表示“最……”，要用最高级“{right}”。
    cases:
      double: “{word}”已经是最高级，前面不再加 most。
      short: “{word}”是短词，最高级加 -est：“{right}”。
      long: 这个词的最高级要在前面加 most：“{phrase}”。
      irregular: “{word}”的最高级不规则，是“{right}”。
      the: 最高级前面要加 the：“{phrase}”。

  ed_ing:
    title: -ed 和 -ing 形容词
    reason: 这里要用“{right}”。
    cases:
      ed: 表示人的感受，用 -ed 形容词：“{right}”。
      ing: 表示“令人……的”，用 -ing 形容词：“{right}”。

  adverb:
    title: 形容词和副词
    reason: 这里要用副词“{right}”。
    cases:
      how: 说明动作怎么样，要用副词“{right}”。
      adjective: 描述人或事物，要用形容词“{right}”。
      no_ly: 表示这个意思时，不加 -ly：“{right}”。

  word_form:
    title: 词性
    reason: 这里要用同一词族的另一个词：“{right}”。
    cases:
      adjective: 这里要用形容词：“{right}”。
      noun: 这里要用名词：“{right}”。
      verb: 这里要用动词：“{right}”。

  so_such:
    title: so、such 和 too
    reason: 这里要说“{phrase}”。
    cases:
      such: 后面有名词时，用 such：“{phrase}”。
      so: 后面只有形容词或副词时，用 so：“{phrase}”。
      no_much: 形容词前面直接用“{word}”，不加 much：“{phrase}”。

  too_very:
    title: too 和 very
    reason: 这里要说“{phrase}”。
    cases:
      very: too 表示“过于”。只是说“很”，要说“{phrase}”。

  too_either:
    title: too 和 either
    reason: 这里要说“{right}”。
    cases:
      negative: 否定句里表示“也”，用 either，不用“{wrong}”。
      positive: 肯定句里表示“也”，用 too，不用 either。

  make_do:
    title: make、do、take、have 的搭配
    reason: 英语说“{phrase}”，不说“{mistake}”。

  say_tell:
    title: say、tell、speak 和 talk
    reason: 英语说“{phrase}”，不说“{mistake}”。

  lend_borrow:
    title: lend 和 borrow
    reason: borrow 是“借入”，lend 是“借出”。这里要用“{right}”。

  look_watch:
    title: look、see、watch 和 read
    reason: 这里英语说“{phrase}”，不说“{mistake}”。

  turn_on:
    title: turn on 和 turn off
    reason: 开关电灯和电器，要说“{phrase}”，不说“{mistake}”。

  collocation:
    title: 常用搭配
    reason: 英语说“{phrase}”，不说“{mistake}”。

  spelling:
    title: 拼写
    reason: 注意拼写：“{right}”。

  other:
    title: 其他修改
