# What the results of marking and of correcting say.
late:
  en: "Answers that came after their stand-ins, and do not count: {count}."
  zh: 有 {count} 份答案在顶替它的答案之后才提交，未计入。

# Boundaries
boundaries: {en: Event boundaries, zh: 事件边界}
marked:
  en: "Takes that three people have marked: {takes}. Still open: {open}."
  zh: 已由三人标注 {takes} 段，另有 {open} 段尚未标完。
agreed:
  en: >-
    Boundaries on which two of three agree: {accepted}. Of {marks} marks, {seconded} were seconded.
  zh: 三人中至少两人一致的边界有 {accepted} 个。{marks} 个标记中，{seconded} 个有人附议。
disputed:
  en: "Disputed marks: {disputes}. Kept by the owner: {kept}. Not yet settled: {unsettled}."
  zh: 有分歧的标记 {disputes} 个，其中 {kept} 个被裁定为边界，{unsettled} 个尚未裁定。
people_f1:
  en: Between two people, boundary F1 is {people:.2f}.
  zh: 两名标注者之间的边界 F1 为 {people:.2f}。
model_f1:
  en: >-
    Against the consensus, the model's F1 is {model:.2f}, and that of equal slices {equal_slices:.2f}.
  zh: 以共识为准，模型的边界 F1 为 {model:.2f}，等分切片为 {equal_slices:.2f}。
what_consensus_is:
  en: >-
    The consensus is the boundaries that two people marked within 0.5 s, and the disputed marks that
    the owner kept. Nobody who marked saw the model's boundaries, or anyone else's.
  zh: 共识包括两人标记相差不超过 0.5 秒的边界，以及被裁定保留的分歧标记。标注者看不到模型或他人的边界。
unsettled:
  en: A dispute counts as no boundary until it is settled, so the model's figures may yet move.
  zh: 分歧在裁定之前按“不是边界”计，因此模型的数字还可能变化。
few_takes:
  en: With fewer than {count} takes, no interval is given.
  zh: 片段少于 {count} 段时不给出区间。
no_model:
  en: The dataset had no events for these takes, so there is no model to score.
  zh: 数据集中这些片段没有事件划分，因此没有可评的模型。
agreement: {en: Agreement, zh: 一致性}
measure: {en: Measure, zh: 指标}
by_people: {en: Person with person, zh: 人与人}
by_model: {en: Model with consensus, zh: 模型与共识}
by_equal_slices: {en: Equal slices with consensus, zh: 等分切片与共识}
count_error: {en: Count error, zh: 事件数误差}
relative_count_error: {en: Relative count error, zh: 事件数相对误差}
precision: {en: Boundary precision, zh: 边界精确率}
recall: {en: Boundary recall, zh: 边界召回率}
f1: {en: Boundary F1, zh: 边界 F1}
segment_f1: {en: Segment F1, zh: 分段 F1}
agreement_note:
  en: >-
    Means over takes, with 95% bootstrap intervals. Boundaries match within 0.5 s, and events at an
    overlap of 0.5. Equal slices are as many as the model's events.
  zh: 各片段的均值及 95% 自助法区间。边界相差 0.5 秒以内、事件交并比达到 0.5 即算匹配。等分切片的数目与模型的事件数相同。
takes: {en: Takes, zh: 片段数}
marks: {en: Marks, zh: 标记数}
seconded: {en: Seconded, zh: 有人附议}
f1_with_others: {en: F1 with the others, zh: 与他人的 F1}

# Corrections
corrections: {en: Corrections, zh: 校对}
takes_proofed:
  en: "Takes that a person has been through: {finished}. Still open: {open}."
  zh: 已校对 {finished} 段，另有 {open} 段尚未校对。
scripts_proofed:
  en: "Scripts that a person has been through: {finished}. Still open: {open}."
  zh: 已校对 {finished} 个剧本，另有 {open} 个尚未校对。
corrected_of:
  en: Of {n} fields that the model drafted, people corrected {corrected}.
  zh: 模型起草的 {n} 个字段中，有 {corrected} 个被改正。
most_corrected:
  en: "Most often corrected: {field}, {corrected} of {n}."
  zh: 改得最多的是“{field}”：{n} 个中改了 {corrected} 个。
most_confused:
  en: "The commonest fault in the camera labels: {fault} ({count})."
  zh: 运镜标签最常见的错误：{fault}（{count} 次）。
one_reader:
  en: >-
    One person read each draft, with the draft in view. People let some errors stand, so a rate is
    what they changed, and may be less than what is wrong.
  zh: 每份草稿只由一人对照着草稿校对。人会放过一些错误，所以改正率反映的是改了多少，可能低于实际错误率。
rates: {en: Correction rates, zh: 改正率}
field: {en: Field, zh: 字段}
drafted: {en: Drafted, zh: 起草数}
corrected: {en: Corrected, zh: 改正数}
rate: {en: "Rate, %", zh: 改正率（%）}
reworded: {en: "Words changed, %", zh: 改动词比例（%）}
written: {en: Not the model's, zh: 非模型起草}
rates_note:
  en: >-
    With 95% Wilson intervals, widened where one take's events go wrong together. A change of spacing
    is no correction. Words changed is the mean over the texts that were corrected.
  zh: 区间为 95% Wilson 区间，同一片段内的事件一起出错时会相应放宽。只改空白不算改正。改动词比例是被改正文字的均值。
written_note:
  en: Blanks that were filled in, and changes to a person's words, are counted apart.
  zh: 填补的空白和对他人文字的修改单独计数。
confusions: {en: Faults in the camera labels, zh: 运镜标签的错误}
fault: {en: Fault, zh: 错误}
times: {en: Times, zh: 次数}
taken_for: {en: "{seen} taken for {drafted}", zh: "把“{seen}”误作“{drafted}”"}
missed: {en: "{seen} missed", zh: "漏掉“{seen}”"}
invented: {en: "{drafted} where there is none", zh: "多出“{drafted}”"}
