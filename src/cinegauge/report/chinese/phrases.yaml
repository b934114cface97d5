# The page's phrases: English to Chinese, with the same {placeholders}.

# Joining words and counts
", ": 、
"; ": ；
"{names} and {count} more": "{names}（另有 {count} 个）"
1 script: 1 个剧本
"{count:,} scripts": "{count:,} 个剧本"
about {count:,}: 约 {count:,}
over {count:,}: 超过 {count:,}
"{low} to {high}": "{low}～{high}"
"{protocol} {metric}": "{protocol} · {metric}"
"{title}: {metric}": "{title}：{metric}"
"{title} (inferred)": "{title}（推断）"

# The page's frame
cinegauge report: cinegauge 评测报告
Findings: 主要发现
Models: 模型数
Scripts: 剧本数
Videos: 视频数
Warnings: 警告
People: 人工评分
Side by side: 并排对比
Set-up: 评测配置
How far to trust this: 结果有多可信
"{protocol} leaderboard": "{protocol} · 排行榜"
"{protocol} by kind of script": "{protocol} · 按剧本类别"
Agreement with people: 与人工评分的一致性
One script's videos, side by side: 同一剧本的视频并排对比
The videos and their evidence need JavaScript.: 查看视频及评分依据需要启用 JavaScript。
Settings, networks and versions: 设置、所用网络与版本
"failed: {video}: {cause}": 失败：{video}：{cause}

# Findings
"This run is unfinished: {count} of {planned} videos are not scored. Run the same command again to go on.":
  本次评测尚未完成：{planned} 个视频中还有 {count} 个未评分。再次运行同一命令即可继续。
No video has a score.: 没有任何视频获得评分。
"{model} scores {mean} on {metric}, over {scripts}.":
  "{model} 的“{metric}”为 {mean}（共 {scripts}）。"
"On {metric}, these models are level at the top: {level}.":
  在“{metric}”上，以下模型并列第一：{level}。
"{said} With only {scripts} that may be chance: it takes {least} to test a gap.":
  "{said}但仅有 {scripts}，这可能出于偶然：至少需要 {least} 个剧本才能检验差距。"
"{model} leads on {metric} at {mean}, clearly ahead of every rival.":
  "{model} 在“{metric}”上以 {mean} 分领先，显著优于其他所有模型。"
"{model} is first on {metric}, at {mean}, but is not clearly ahead of {close}.":
  "{model} 在“{metric}”上以 {mean} 分位列第一，但并未显著优于 {close}。"
"{tie} It would take {count} more scripts to separate it from {rival}.":
  "{tie}要与 {rival} 分出高下，还需{count} 个剧本。"
The lowest sub-metric is {metric}, at {mean} on average.:
  得分最低的子指标是“{metric}”，平均 {mean} 分。
"{said} That leaves aside those with few scores.": "{said}评分过少的子指标未计入。"
"These scripts are all single-shot or all multi-shot, so there is no drop between the two to show.":
  "这些剧本全为单镜头或全为多镜头，因此无法显示两者之间的落差。"
"The models differ most on {metric} ({scripts}): from {low} for {worst} to {high} for {best}.":
  "各模型在“{metric}”上差异最大（{scripts}）：从 {worst} 的 {low} 分到 {best} 的 {high} 分。"
"{said} But {model} has scores for only {share:.0%} of the suite, and may have been spared its worst.":
  "{said}不过 {model} 只在 {share:.0%} 的剧本上有得分，其最差的视频可能未被计入。"
"{said} On just the sub-metrics that both kinds have, it moves by {by}: {how}.":
  "{said}若只看两类剧本共有的子指标，变化为 {by}，{how}。"
"In its place":
  "机器替代时"
"{said} Yet {rival} is clearly ahead of it on the {scripts} that they share.":
  "{said}然而在双方共有的 {scripts}上，{rival} 显著优于它。"
"{model} is first of the ranked models on {metric}, at {mean}.":
  "在参与排名的模型中，{model} 的“{metric}”以 {mean} 分位列第一。"
"From {scripts}.":
  "基于 {scripts}。"
"Judge: {judge}.":
  "裁判模型：{judge}。"
"The run is unfinished.":
  "本次评测尚未完成。"
"{axis} rests on {count} of {applying} sub-metrics.":
  "“{axis}”仅依据 {applying} 项子指标中的 {count} 项。"
"Planted faults":
  "植入的缺陷"
"Blind is how often a harmless change lowered the same reading.":
  "“误报率”指无害改动使同一读数下降的频率。"
"Grey is the judge's probability that each stretch shows the event.":
  "灰色深浅表示裁判模型认为该时段出现此事件的概率。"
"{model} is first on {metric}, at {mean}.":
  "{model} 在“{metric}”上以 {mean} 分位列第一。"
"{said} Our own tests of that metric leave doubt ({doubt}).":
  "{said}我们对该指标的测试仍存疑点（{doubt}）。"
"From single- to multi-shot scripts the mean goes from {first} to {second}: {how}.":
  从单镜头剧本到多镜头剧本，均分由 {first} 变为 {second}，{how}。
too few scripts to call that a real change: 但剧本太少，无法断定确有变化
a clear change: 变化显著
"a change that may be chance":
  "这一变化可能出于偶然"

# How far to trust a run
"No judge was used: only what the operators measure has a score.":
  未使用裁判模型：只有算子能测量的指标才有得分。
The judge was {judge}, a small model that answers yes or no.:
  裁判模型为 {judge}，是一个只回答“是”或“否”的小模型。
The judge was {judge}, which cinegauge has not validated. The commands controls and agree test it.:
  裁判模型为 {judge}，cinegauge 尚未验证过它。可用 controls 和 agree 命令加以检验。
? "{field} was read by the trained head {id}, which knows: {labels}. On {count} held-out frames of its own set, its macro-F1 was {head}, and the built-in operator's {built_in}."
: "{field} 由自行训练的分类头 {id} 判定，它能识别：{labels}。在其自身数据集的 {count} 张留出帧上，其宏平均 F1 为 {head}，内置算子为 {built_in}。"
not measured: 未测量
Those frames were not split by film, which may flatter the head.: 这些帧未按影片划分，该分类头的成绩可能偏高。
"{metric}: {standing}.": "{metric}：{standing}。"
"{metric}: {standing}; never held against people.":
  "{metric}：{standing}；从未与人工评分比对。"
"Metrics scored here: {count}. Held against people's ratings: {people} (weak: {weak}). Only against faults planted in real videos: {faults}. A spot check or none: {rest}.":
  "本报告共有 {count} 项指标得分：{people} 项与人工评分作过对照（其中 {weak} 项较弱），{faults} 项仅用真实视频中植入的缺陷检验过，{rest} 项仅作过抽查或未经验证。"
What measures these, and how far to trust them: 这些指标如何测量，有多可信
Validation: 验证情况

# Leaderboards
Model: 模型
Rank: 名次
Weakest: 最弱项
Cuts: 剪辑点
unranked: 不参与排名
partial: 不完整
as scripted: 符合剧本
missing {missing} of {asked} cuts: "{asked} 处中缺 {missing} 处"
"{count} unasked": 多出 {count} 处
"{count} out of order": "{count} 个镜头错序"
"{count} of {applying} sub-metrics": "{count}/{applying} 项子指标"
Means from 0 to {top:g}. Any score opens its worst videos.:
  表中为均值，范围 0～{top:g}。点击任一得分可查看该项最差的视频。
Intervals are 95%, over scripts.: 区间为 95% 置信区间，以剧本为抽样单位。
"Bold is best of the ranked models, on what each pair shares.":
  "粗体为参与排名的模型中的最优者，按两两共有的剧本和子指标比较。"
Underlined is not significantly behind the best.: 下划线表示与最优者无显著差距。
Where there is no interval, the scripts are too few to show a gap.:
  没有区间表示剧本太少，不足以判断差距。
"† rests on fewer videos or sub-metrics than its rivals do. With too few for a rank or a test it gets no other mark, which does not mean that it is behind.":
  "† 表示所依据的视频或子指标少于其他模型；若少到无法排名或检验，则不加其他标记，这并不表示它落后。"
Rank is on {metric}.: 名次按“{metric}”排定。
Rank is the range that holds on {metric}, at 95% for all at once.:
  名次为“{metric}”上的排名区间，所有模型的区间以 95% 的置信度同时成立。

# Caveats
With fewer than {least} scripts there is no interval, and a gap between two models may be chance.:
  剧本少于 {least} 个时不给出置信区间，两个模型之间的差距可能出于偶然。
A partial overall lacks an axis for some video, or uses chosen metrics only.:
  总分标为“不完整”，是指有视频缺少某个一级维度，或只用了选定的指标。
"{rival} has a higher mean than {model}, but on what both have it is {gap} behind.":
  "{rival} 的均值高于 {model}，但只比较两者共有的部分时，反而落后 {gap} 分。"
"{model} is unranked: it shares no script with the rest.":
  "{model} 不参与排名：它与其他模型没有共同的剧本。"
"{model} is unranked, since it shares too few scripts with the rest. On those that it does, it is number {place} of {count}.":
  "{model} 与其他模型共有的剧本太少，因此不参与排名。仅就共有的剧本而言，它在 {count} 个模型中排第 {place}。"
Each mean is over the model's own videos. Ranks, ties and gaps compare each pair of models on just the scripts and sub-metrics that both have.:
  均值按各模型自己的视频计算；名次、持平与差距则来自两两比较，只用双方共有的剧本和子指标。
"Not every video has a score, for: {models}.":
  "以下模型有视频缺少得分：{models}。"
"No score for {models} on: {metrics}.":
  "{models} 在以下指标上没有得分：{metrics}。"
"Some means lack a measure that could be told of another model's video for the same script, which may flatter them: {models}.":
  有些指标在同一剧本下其他模型的视频中测得出，在以下模型的视频中却测不出，其均值可能因此偏高：{models}。
"Only silent videos have a score on: {metrics}. Those zeros lower their axes, and say nothing of the sound of the rest.":
  以下指标只有无声视频有得分：{metrics}。这些零分会拉低所属的一级维度，但不反映其余视频的声音表现。
"Only frozen videos have a score on: {metrics}. Those zeros lower their axes, and say nothing of the motion of the rest.":
  以下指标只有画面静止的视频有得分：{metrics}。这些零分会拉低所属的一级维度，但不反映其余视频的运动表现。
"No {metric} score: {why}.": "“{metric}”没有得分：{why}。"

# Gaps
Is the gap real?: 差距是否显著？
Gaps on {metric}: “{metric}”上的差距
"{model} over {rival}": "{model} 对 {rival}"
Pair: 模型对
Gap: 差距
Real?: 是否显著
clear: 显著
tie: 持平
tie; needs {count} more: 持平；还需{count} 个
too few scripts: 剧本太少
The row's lead over the column.: 数值为该行模型领先该列模型的幅度。
Each pair is compared on the scripts and sub-metrics that both have.:
  每对模型只在双方共有的剧本和子指标上比较。
Intervals and p are corrected for all the pairs.: 置信区间和 p 值均已对全部模型对作多重比较校正。
A clear gap holds at 95% over all the pairs. A tie says how many more scripts would show its gap four times in five, if it is as large as it looks.:
  “显著”指经多重比较校正后，差距在 95% 置信水平下成立。“持平”后的数字表示：若真实差距与观测值相当，还需多少个剧本才有八成把握检出。

# Sub-metrics
Sub-metric: 子指标
Sub-metrics: 子指标
Components: 二级维度
Where each model is strong and weak: 各模型的强项与弱项
Grades 1 to 5 count as 0, 25, 50, 75 and 100. A tile opens its worst videos.:
  1～5 级依次计为 0、25、50、75 和 100 分。点击色块可查看该项最差的视频。
"Sub-metrics with no score: {count}": 没有得分的子指标：{count} 项
no video was scored: 没有视频获得评分
not chosen, or no script asks for it: 未选用，或没有剧本涉及此项
no script asks for it: 没有剧本涉及此项
Lowest sub-metrics: 得分最低的子指标
Where the models differ most: 模型间差异最大的子指标
Mean: 均值
Spread: 标准差
Clear gaps: 差距显著的模型对
"Over the models ranked on each. Spread is the standard deviation of their means.":
  "仅统计在该子指标上参与排名的模型；离散度为其均值的标准差。"
Sub-metrics won: 各模型夺冠的子指标
First: 单独第一
Clearly first: 显著第一
Joint first: 并列第一
Such as: 例如
Clearly first is significantly ahead of every rival.: “显著第一”指显著优于其他所有模型。
Fidelity to each kind of reference: 对各类参考图的保真度
How each sub-metric is measured: 各子指标的测量方法
Grades 2 to 5 begin at {edges}.: 2～5 级的下限依次为 {edges}。
A * marks a name that is cinegauge's, and not known to be the paper's.:
  带 * 的名称由 cinegauge 拟定，未能确认与论文一致。

# Groups of scripts
Single- against multi-shot: 单镜头与多镜头
Number of events: 事件数
From text against from a reference: 文生视频与参考生视频
Action against dialogue: 动作戏与对话戏
Live action against animation: 真人实拍与动画
Genre: 影片类型
Market: 市场
Kind of reference: 参考图类别
Tags: 标签
Group: 分组
All models: 全部模型
Change: 变化
Like for like: 同口径变化
Each group's scripts are counted in brackets.: 括号内为各组的剧本数。
These groups were inferred, and some will be wrong. A tag overrides them.:
  这些分组由推断得出，难免有误；剧本若带有标签，则以标签为准。
Only the largest groups are shown. groups.csv has all.:
  这里只列出最大的几组，全部分组见 groups.csv。
Change is {second} less {first}. Their scripts differ, so it shows no cause.:
  变化为“{second}”减去“{first}”。两组剧本不同，不能据此推断因果。
Like for like uses only the sub-metrics that both groups have.: 同口径变化只用两组共有的子指标。

# Agreement with people
"{protocol} against people": "{protocol} · 与人工评分对比"
Metric: 指标
Clips: 片段数
Over models: 模型级
Over clips: 片段级
Script alone: 仅凭剧本
Within a script: 同一剧本内
One rater: 单个评分者
Raters' alpha: 评分者间 alpha
"{metric}, by part": "{metric}（按镜头或事件）"
"{metric} (derived)": "{metric}（推算）"
"Spearman with the raters' mean. A figure over a few models is high easily: hold the one over clips against the script alone. One rater is a rater against the others, and beside it is the machine in that rater's place.":
  "表中为与评分者均值的 Spearman 相关系数。模型较少时，模型级系数很容易偏高；应以片段级系数为准，并与“仅凭剧本”的基线比较。“单个评分者”指一名评分者与其余评分者的相关，其旁为机器替代该评分者时的结果。"
"Ratings that found no score: {count}.": 有 {count} 条人工评分找不到对应的得分。

# Controls
Controls: 对照实验
Fault: 缺陷
Aimed at: 目标指标
Lowers raw: 原始读数下降
Lowers value: 得分下降
Blind: 误报率
Missed in: 漏检视频
Left out: 未计入
Harmless change: 无害改动
no case: 无适用样本
not run yet: 尚未运行
"{count} already lowest": "{count} 个已是最低分"
"{count} unscored": "{count} 个未评分"
"{hits} of {count}": "{hits}/{count}"
"{hits} of {count}, by {change}": "{hits}/{count}，幅度 {change}"
"{change} Applies: {applies}": "{change}适用条件：{applies}"
Blind is how often a harmless change lowered the same reading, by however little. A fault's name opens the report on its altered videos.:
  误报率指无害改动使同一读数下降的比例，不论降幅多小。点击缺陷名称可查看改动后视频的报告。
"How often each change moved the raw reading. Under it: how often it moved the value, and by how much on average.":
  各项改动使原始读数变动的次数；其下为得分变动的次数及平均幅度。
"Not run yet: {ids}. Run the same command again to go on.":
  尚未运行：{ids}。再次运行同一命令即可继续。
A score counts as moved beyond {share:.0%} of its range.:
  得分的变化超过量程的 {share:.0%} 才算变动。
Where there are fewer than {few} videos, a share says little.:
  视频少于 {few} 个时，比例的参考价值有限。
"Applied to no video, or aimed at no chosen metric: {ids}.":
  以下对照没有适用的视频，或不针对任何所选指标：{ids}。
Of {count} pairs of a fault and a metric, {caught} caught it {share:.0%} of the time or more.:
  在 {count} 组“缺陷—指标”组合中，{caught} 组的检出率不低于 {share:.0%}。
"{said} These did not: {pairs}.": "{said}未达到的有：{pairs}。"
"Not tested, since no video had a score that could fall: {pairs}.":
  以下组合未能检验，因为没有视频的得分还有下降余地：{pairs}。
A frozen video beat its original on FilmBench overall in {rose} of {count} cases.:
  在 {count} 例中，有 {rose} 例静止视频的 FilmBench 总分高于原视频。
A harmless change moved FilmBench overall by {mean:.1f} points on average.:
  无害改动使 FilmBench 总分平均变动 {mean:.1f} 分。

# One model
"{metric}: worst videos first": "{metric}：视频由差到好排列"
Weakest first: 由弱到强
The tick is the mean of the other models.: 竖线为其他模型的均值。
95% interval: 95% 置信区间
Other models: 其他模型
Not scored: 未能评分
Show more ({count} left): 显示更多（还有 {count} 个）

# One video
Whole video: 全片
Shot {number}: 镜头 {number}
Event {number}: 事件 {number}
Events {first} to {second}: 事件 {first} 到 {second}
"{time} s": "{time} 秒"
"{start} to {end} s": "{start}～{end} 秒"
Asked: 要求
Seen: 所见
Found: 实际
Time: 时间
Measured by: 测量方法
No score: 未评分原因
Raw reading: 原始读数
Questions and replies: 提问与回答
What this measure can see: 这项测量能看出什么
Asked, and found: 剧本要求与实际画面
Not asked for: 剧本之外的镜头
"Reference: {slot}": 参考图：{slot}
missing: 缺失
merged: 与相邻镜头合并
out of order: 顺序错误
split by a cut: 被剪辑点切开
extra: 多余
with sound: 有声
silent: 无声
probability {p}: 概率 {p}
seen: 已出现
not seen: 未出现
not judged: 未判定
The video has changed since it was scored, so it is not shown.:
  视频在评分之后有过改动，因此不予显示。
The video is no longer where it was scored.: 视频已不在评分时的位置。
The video could not be read.: 无法读取该视频。
This video needs a preview. Write the report again with previews.:
  该视频需要预览文件才能播放。请启用预览，重新生成报告。

# One script
The script: 剧本
Play all: 全部播放
Pause: 暂停
sound: 声音
Every metric: 全部指标
"No video from: {models}.": 以下模型没有视频：{models}。
Search ids, prompts and tags: 搜索编号、提示词和标签
No script has that.: 没有匹配的剧本。

# What cannot be shown
"{file} is missing. Unzip the whole folder, and open the page there.":
  找不到 {file}。请解压整个文件夹，再从中打开本页面。
This report has no such page.: 报告中没有这个页面。

# A study's page
Overview: 总览
Each dimension: 各维度详情
Tests and raters: 检验与评分者
Stories: 故事数
Raters: 评分者数
Without the flagged raters: 不含被标记的评分者
"Mean ranks: lower is better.": 表中为平均名次，越小越好。
"Means: higher is better.": 表中为均值，越大越好。
"{metrics}: mean ranks, where lower is better. The rest are means.":
  "{metrics}为平均名次，越小越好；其余为均值。"
An axis is the mean of the sub-metrics that a rater graded on a video.:
  一级维度的得分，是一位评分者给一段视频所评各子指标的均值。
Intervals are 95%.: 区间为 95% 置信区间。
Bold is first.: 粗体为第一名。
† lacks some of the stories.: † 表示缺少部分故事。

# A study's findings
There are too few answers yet to show anything.: 目前的作答太少，还没有可以展示的结果。
Results appear once a rater has answered.: 有评分者作答后，这里就会显示结果。
"{model} comes first on {metrics}.": "{model} 在{metrics}上位列第一。"
"{said} It has no rival.": "{said}没有其他模型参与比较。"
"{said} It is clearly ahead of every rival.": "{said}它显著优于其他所有模型。"
"{said} It is clearly ahead of all on {metrics}.": "{said}它在{metrics}上显著优于其他所有模型。"
"{said} On these stories it is clearly ahead of all on {metrics}, which may not hold on other stories.":
  "{said}仅就这些故事而言，它在{metrics}上显著优于其他所有模型，但换一批故事未必如此。"
"{said} It is not clearly ahead of {close}.": "{said}但它并未显著优于 {close}。"
"{said} Head to head it loses to {rivals}.": "{said}但两两比较时，它不如 {rivals}。"
"{said} Its lead was not tested: too few raters judged it beside a rival.":
  "{said}同时评价过它和其他模型的评分者太少，这一领先未经检验。"
"{said} It is not shown to be ahead of every rival.": "{said}尚不能确认它优于其他所有模型。"
"Blank ranks that were taken as videos not shown: {count}. If raters saw them and ranked only their best, these figures are wrong: fill each blank with a shared last rank, and analyze again.":
  "有 {count} 个空白名次被视为未展示的视频。如果评分者看过它们，只是仅排了前几名，则这些结果不可用：请将空白处都填为并列最后一名，再重新分析。"
"Left out, since all their answers are blank: {models}.": "以下模型的作答全部为空，因此未作分析：{models}。"
With only {count} stories, no gap can be shown to hold on others, however many raters agree. That takes six or more.:
  只有 {count} 个故事，无论多少评分者意见一致，都无法确认差距在其他故事上同样成立；至少需要六个故事。
"On {metrics} there is no order, since these groups of models were never compared: {groups}. Analyze each group on its own.":
  "{metrics}无法给出总排名，因为以下各组模型从未相互比较：{groups}。请分组单独分析。"
"Dimensions on which Friedman's test finds that the models differ: {count} of {all}.":
  "{all} 个维度中，有 {count} 个经 Friedman 检验显示模型之间存在显著差异。"
Raters favour the videos shown first, on {metrics}.: 在{metrics}上，评分者偏爱靠前展示的视频。
Raters favour the videos shown last, on {metrics}.: 在{metrics}上，评分者偏爱靠后展示的视频。
"Flagged as rushed or inattentive: {count} of {all} raters.":
  "{all} 位评分者中，有 {count} 位因作答过快或不认真而被标记。"
"{said} Without them, first place changes on {metrics}.": "{said}去掉他们后，{metrics}的第一名有变。"
"{said} Without them, no first place changes.": "{said}去掉他们后，各维度的第一名不变。"
"One rater is too few to conclude anything: this is one person's opinion.":
  只有一位评分者，还不足以得出任何结论：这只是一个人的看法。
With only {count} raters, little can be concluded.: 只有 {count} 位评分者，很难得出结论。
One story says nothing of how the models do on others.: 只有一个故事，无法说明模型在其他故事上的表现。
With only {count} stories, intervals are wide and few gaps can be shown. More raters will not mend that, and more stories will.:
  只有 {count} 个故事，区间很宽，多数差距无法确认。要改善这一点，需要增加故事，而不是增加评分者。
Intervals and tests allow for other raters and for other stories like these.:
  区间和检验同时考虑了换一批评分者、换一批同类故事所带来的波动。
Intervals and tests allow for other raters only.: 区间和检验只考虑了换一批评分者所带来的波动。
Intervals and tests allow for other stories only.: 区间和检验只考虑了换一批故事所带来的波动。
"The raters' agreement, as Kendall's W, averages {w:.2f}. Chance gives {chance:.2f}, and full agreement 1.":
  "评分者的一致程度（Kendall W）平均为 {w:.2f}；随机作答时为 {chance:.2f}，完全一致时为 1。"
"Not judged on every story, and perhaps spared their worst: {models}.":
  "以下模型并非每个故事都有评分，其最差的视频可能未被计入：{models}。"
"Their means lack a sub-metric that rivals have, as a silent model's do: {models}.":
  "以下模型的均值缺少其他模型有的子指标（例如无声模型）：{models}。"
"Excluded from every figure: {raters}.": "以下评分者已从所有结果中剔除：{raters}。"
"Left out, since no ranking holds two models: {metrics}.":
  "以下维度没有任何排序包含两个模型，因此未作分析：{metrics}。"

# One dimension of a study
Standings: 排名
Mean rank: 平均名次
Log-worth: 对数实力
First, %: 第一名占比（%）
A range holds the ranks that the tests of the pairs leave open.: 名次区间是两两检验之后仍不能排除的名次。
Ranks come from one rater's answers on one story, and may tie.:
  名次由一位评分者对一个故事的作答得出，可以并列。
Log-worth is Plackett-Luce's, centred on 0. A lead of 1 is odds of 2.7 to 1.:
  对数实力来自 Plackett-Luce 模型，均值为 0；领先 1 相当于胜负比为 2.7 比 1。
Some models never beat the rest, so the plain fit does not exist. Each got half a win and half a loss against a ghost, which sets the size of that gap.:
  有些模型从未胜过其余模型，普通的极大似然估计不存在。因此给每个模型加上了对一个虚拟对手的半胜半负，这一差距的大小由此决定。
Short rankings are stretched to the longest. The order is that of log-worth.:
  较短的排序已按最长的排序换算；名次按对数实力排定。
Where answers are missing, the order allows for the rivals and stories that each model met, so the first may not have the best figure here.:
  作答有缺失时，名次会考虑各模型遇到的对手和故事，因此第一名在此表中的数值未必最好。
"Not tested against the first, since too few raters judged both on one story: {models}.":
  "以下模型未与第一名作检验，因为在同一故事上同时评价过两者的评分者太少：{models}。"
With under six stories, ranks and underlines hold for these alone.: 故事不足六个，名次和下划线仅对这些故事成立。
Matched mean: 同等条件均值
not shown: 不显著
The gap is in points, where one rater judged both on one story.:
  差距以分数计，只用同一位评分者在同一个故事上对两者的评价。
With one rater, p allows for other stories only.: 只有一位评分者，p 只考虑故事的波动。
With one story, p allows for other raters only.: 只有一个故事，p 只考虑评分者的波动。
Each p is corrected for all the pairs, by Holm's rule.: 各 p 均已用 Holm 法对全部模型对作了校正。
Head to head: 两两胜率
How often the row beat the column, in %. A tie counts a half.: 行胜过列的比例（%），持平计一半。
Only the first {count} models are shown.: 只显示前 {count} 个模型。
p on these stories: p（仅限这些故事）
Rank on these stories: 名次（仅限这些故事）
The rank on these stories allows for other raters only.: 仅限这些故事的名次只考虑了更换评分者带来的变化。
on these stories: 仅在这些故事上显著
too few answers: 作答太少
The gap is in ranks, where one rater judged both on one story.:
  差距以名次计，只用同一位评分者在同一个故事上对两者的评价。
The first p allows for other raters and other stories, and the second for other raters only.:
  第一个 p 同时考虑评分者和故事的波动，第二个只考虑评分者的波动。

# A study's tests and raters
Tests and agreement: 检验与一致性
Dimension: 维度
"{metric}, unflagged": "{metric}（不含被标记者）"
Friedman p: Friedman 检验 p
Kendall's W: Kendall W
W by chance: 随机作答的 W
Position bias: 位置偏差
Position p: 位置偏差 p
Friedman's test asks whether the models differ at all. Its blocks are the raters, and the stories, wherever there are several. Two such tests are joined in one p.:
  Friedman 检验判断模型之间是否存在差异。评分者或故事多于一个时，分别以其为区组各做一次；做了两次的，合并为一个 p。
W is the raters' agreement within a story, and 1 is full agreement.:
  W 是同一故事内评分者的一致程度，1 为完全一致。
Position bias is what a video gains by being shown first and not last, in ranks or in points. No p here is corrected for the other dimensions.:
  位置偏差是同一视频排在最前比排在最后多得的名次或分数。此表的 p 均未对多个维度作校正。
Each rater: 各评分者
Rater: 评分者
Flags: 标记
Agreement: 一致性
Pace, s: 用时（秒）
Checks passed: 注意力检查通过数
rushed: 作答过快
failed a check: 未通过注意力检查
followed the order shown: 照展示顺序作答
gave one grade: 始终给同一分数
excluded: 已剔除
Agreement is the mean Spearman with the others, within a story. It flags nobody.:
  一致性是同一故事内与其他评分者的 Spearman 相关的均值，不作为标记的依据。
Pace is the time for each judgement of one video, beyond the videos' own length.:
  用时是对一段视频作一次判断的时间，不含视频本身的播放时长。

# The curation funnel.
"Curation funnel": 数据筛选漏斗
"Size, length and picture": 尺寸、时长与画面
"One take": 一镜到底
"Motion": 运动
"Subject and action": 主体与动作
"Cutting into events": 事件切分
"Captions and labels": 描述与标签
"The picture's shorter side, in pixels.": 画面短边的像素数。
"The file's length, in seconds.": 文件时长（秒）。
"The share of the time for which the picture is black.": 黑屏时间的占比。
"The share of the frames that are far too dark, or burnt out.": 严重欠曝或过曝的帧的占比。
"The share of the time in which nothing changes for a second or more.": 画面连续一秒以上毫无变化的时间占比。
"How sharp the strongest edges are, in the softest quarter of frames.": 最模糊的四分之一帧中，最强边缘的锐度。
"Grey levels from the most alike video, if any is alike at all.": 与最相似视频的灰度差；没有相似视频则不计。
"Cuts, dissolves, fades, jump cuts and flash frames.": 切换、叠化、淡入淡出、跳切与夹帧的次数。
"The shot's length, in seconds.": 镜头时长（秒）。
"How fast things move at the briskest moment, by optical flow.": 运动最快时的速度，由光流测得。
"Shake, and change that optical flow cannot explain.": 抖动，以及光流无法解释的变化。
"How far the picture gets from what it keeps returning to.": 画面偏离其反复回到的状态有多远。
"The judge's probability that it shows a crowd.": 裁判模型认为画面是人群的概率。
"The judge's probability that it has a clear subject.": 裁判模型认为有明确主体的概率。
"The judge's probability that it has a clear action.": 裁判模型认为有明确动作的概率。
"The number of events.": 事件数。
"too small": 尺寸过小
"too short": 过短
"too long": 过长
"black frames": 黑帧
"badly exposed": 曝光不当
"frozen frames": 画面冻结
"blurred": 模糊
"near-duplicate": 近似重复
"not one take": 不是单一镜头
"no long shot": 没有长镜头
"too still": 几乎静止
"chaotic motion": 运动混乱
"motion without progress": 运动没有进展
"a crowd": 人群
"no clear subject": 没有明确主体
"no clear action": 没有明确动作
"too few events": 事件过少
"too many events": 事件过多
"No take is on this side.": 这一侧没有镜头。
"by a person": 人工
"Kept takes": 保留的镜头
"Minutes kept": 保留的分钟数
"Failed videos": 处理失败的视频
"Events": 事件
"{passed:,} of {entered:,} pass": "{entered:,} 个中通过 {passed:,} 个"
"The thresholds are ours, since MEV's are not published. Look at the examples on either side. Moving a threshold measures nothing twice:": MEV 未公布阈值，这里的阈值由我们设定。请查看两侧的示例。调整阈值不会重复测量：
"With no judge, content is not checked, and no event is merged or captioned.": 未使用裁判模型，因此不检查内容，也不合并或描述事件。
"Boundaries, captions and flags are a model's unless they are marked as a person's. None of these methods has been held against people, and a small judge invents details. Have people check them before you publish.": 除标为人工的以外，边界、描述和标记均出自模型。这些方法都未与人工标注对照，小模型还会编造细节。发布前请人工核对。
"The judge merged {merged:,} of {count:,} proposed boundaries.": 在 {count:,} 个候选边界中，裁判模型合并了 {merged:,} 个。
"{stopped:,} of {count:,} measured are beyond it.": 已测量的 {count:,} 个中，有 {stopped:,} 个超出阈值。
"Beyond it, nearest first": 超出阈值（由近到远）
"Within it, nearest first": 符合阈值（由近到远）
"The judge named the events, and was not asked to merge any.": 裁判模型只为事件命名，未被要求合并事件。
