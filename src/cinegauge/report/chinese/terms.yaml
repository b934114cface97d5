# Texts that a run stores: English to Chinese. Each # is a number, and they keep their order.
# A text with no entry is tried clause by clause, between "; ".

# FilmBench's axes and components
Overall: 总分
Instruction following: 指令遵循
Temporal continuity: 时序连续性
Aesthetic quality: 美学质量
Cinematic language: 电影语言
Character and performance: 角色与表演
Scene: 场景
Audio following: 音频遵循
Visual following: 视觉参考遵循
Spatial coherence: 空间连贯性
Temporal coherence: 时间连贯性
Character coherence: 角色连贯性
Audio coherence: 音频连贯性
Image quality: 画面质量
Performance: 表演
Editing: 剪辑
Audio quality: 音频质量

# FilmBench's sub-metrics
Shot scale: 景别
Camera movement: 运镜
Viewing angle: 拍摄视角
Composition: 构图
Focus: 焦点
Tone and colour: 色调
Character appearance: 角色外观
Character count: 角色数量
Action: 动作
Emotion: 情绪
Blocking: 场面调度
Setting: 场景环境
Depth layers: 纵深层次
Dialogue: 台词
Sound design: 声音设计
Scene fidelity: 场景保真度
Character fidelity: 角色保真度
Prop fidelity: 道具保真度
Spatial consistency: 空间一致性
Prop persistence: 道具一致性
Event logic: 事件逻辑
Light and style continuity: 光影与风格连续性
Identity consistency: 身份一致性
Costume consistency: 服装一致性
Dialogue clarity: 台词清晰度
Voice consistency: 音色一致性
Ambience continuity: 环境声连续性
Sharpness: 清晰度
Lighting: 灯光
Physical plausibility: 物理合理性
Motion realism: 运动真实度
Action performance: 动作表演
Emotional performance: 情绪表演
Editing fluency: 剪辑流畅度
Camera appeal: 运镜表现力
Directorial style: 导演风格
Sound fidelity: 音质
Audio sync: 音画同步

# The other protocols, and their metrics
Story: 故事
Quality: 视频质量
Event execution: 事件执行准确率
Event order: 事件顺序准确率
Temporal grounding: 时序对齐准确率
Boundary transitions: 边界过渡连贯性
Prompt alignment: 提示词一致性
Narrative: 叙事推进
Character consistency: 角色一致性
Style consistency: 风格一致性
Aesthetics: 美学质量
Subject consistency: 主体一致性
Background consistency: 背景一致性
Flicker: 时序闪烁
"Flicker at # fps": 时序闪烁（# fps）
Motion smoothness: 运动平滑度
Imaging quality: 成像质量
Dynamic degree: 动态程度

# Notices and prefaces
"Scored on cinegauge's reconstruction of FilmBench: the rubric, most of the grouping and the judge are not the paper's, so these numbers are not comparable with its leaderboard.":
  按 cinegauge 重建的 FilmBench 评分：评分细则、大部分指标归类和裁判模型都与论文不同，因此这些数值不能与其排行榜比较。
Scored on a user's own taxonomy, not on FilmBench's published rubric.:
  按用户自定义的指标体系评分，而非 FilmBench 公布的评分细则。
"MEV-Eval's arithmetic is the official one, but the questions are cinegauge's and the paper's judge is Gemini # Pro, so these numbers are not comparable with its table.":
  "MEV-Eval 的计算方法与官方一致，但问题由 cinegauge 拟定，且论文的裁判模型是 Gemini # Pro，因此这些数值不能与论文中的表格比较。"
"The quality scores are VBench's formulas within shots. All but `temporal_flickering` use other backbones, so they are not comparable with VBench's leaderboard. A frozen picture wins the consistencies, flicker and smoothness: read them beside `dynamic_degree`.":
  视频质量得分是在各镜头内部按 VBench 的公式算出的。除 `temporal_flickering` 外均换用了其他骨干网络，因此不能与 VBench 排行榜比较。静止画面在一致性、闪烁和平滑度上反而得分最高，请结合 `dynamic_degree` 解读。
"The story scores are cinegauge's own readings of five dimensions on which people rank films. Use them to order the videos of one script: their level has no meaning.":
  故事得分是 cinegauge 对人工排序所用的五个维度给出的自有读数，只适合给同一剧本的视频排序，绝对数值没有意义。
"These films are rendered stand-ins, cut together from still photographs. No video generator made them, and their scores say nothing about any real model.\nfaithful: Shows the three shots as the script asks.\nrecast: Replaces the astronaut with a man in a dark coat after the first cut.\nno-cuts: Never cuts: shot # runs on to the end.\ndropped-shot: Leaves out shot #.\nblurred: Shows the right shots, all out of focus.":
  "这些影片是用静态照片渲染、剪接而成的示例，并非出自任何视频生成模型，其得分也不代表任何真实模型。\nfaithful：按剧本要求呈现三个镜头。\nrecast：第一个剪辑点之后，宇航员换成了一名穿深色外套的男子。\nno-cuts：全程不切，镜头 # 一直持续到结尾。\ndropped-shot：漏掉了镜头 #。\nblurred：镜头都对，但全部失焦。"
"# of the # videos were drawn (see --limit).":
  "抽取了 # 个视频（共 # 个，见 --limit）。"
"Only the # of # scripts with these tags:": "仅含带以下标签的 # 个剧本（共 # 个）："
Some were inferred, and may be wrong.: 其中有些标签由推断得出，可能有误。

# Groups and genres
single-shot: 单镜头
multi-shot: 多镜头
action: 动作戏
dialogue: 对话戏
neither: 其他
live-action: 真人实拍
animation: 动画
Chinese: 中国
International: 国际
scene: 场景
character: 角色
prop: 道具
t2v: 文生视频
r2v: 参考生视频
Adventure: 冒险
Animation: 动画
Biography: 传记
Comedy: 喜剧
Crime: 犯罪
Disaster: 灾难
Documentary: 纪录
Drama: 剧情
Family: 家庭
Fantasy: 奇幻
History: 历史
Horror: 恐怖
Martial Arts: 武侠
Musical: 歌舞
Mystery: 悬疑
Romance: 爱情
Sci-Fi: 科幻
War: 战争
Western: 西部
Thriller: 惊悚
Science Fiction: 科幻
Sport: 运动
Music: 音乐

# Standings
not validated: 未经验证
spot-checked: 仅经抽查
"caught # of # faults": "植入缺陷检出率 #/#"
moves with harmless changes: 会随无害改动而波动
"Spearman # with people": "与人工评分的 Spearman 为 #"
"AUC # with people": "与人工评分的 AUC 为 #"
"weak: Spearman # with people": "较弱：与人工评分的 Spearman 为 #"
"weak: AUC # with people": "较弱：与人工评分的 AUC 为 #"
"misses sound-shifted: no score on any of # videos": 测不出声音延迟：# 个视频均无得分
"misses some: swapped": 部分漏检：替换片段
"misses some: dropped, swapped": 部分漏检：删去片段、替换片段
"misses some: reversed, shuffled": 部分漏检：倒放、打乱顺序

# The evidence for a standing
"People: Spearman over clips, # (# to #), n = #, against the prompt alone #. Pairs in order, within a prompt, # (# to #), n = #, against chance #.":
  "与人工评分比对：片段级 Spearman 为 #（#～#），n = #，仅凭提示词的基线为 #。同一提示词内两两排序的正确率为 #（#～#），n = #，随机水平为 #。"
"People: AUC over events, # (# to #), n = #, against the event's text alone #. AUC over pairs, within an event, # (# to #), n = #, against chance #. Balanced accuracy of yes and no, # (# to #), n = #, against always no #.":
  "与人工评分比对：事件级 AUC 为 #（#～#），n = #，仅凭事件文本的基线为 #。同一事件内两两比较的 AUC 为 #（#～#），n = #，随机水平为 #。是非判断的平衡准确率为 #（#～#），n = #，一律答“否”的基线为 #。"
"Faults that lowered raw: blur # of # (# on value)":
  "使原始读数下降的缺陷：模糊 #/#（# 例得分也下降）"
"Faults that lowered raw: blur # of # (# on value).":
  "使原始读数下降的缺陷：模糊 #/#（# 例得分也下降）。"
"Faults that lowered raw: colour-jump # of # (# on value).":
  "使原始读数下降的缺陷：色彩跳变 #/#（# 例得分也下降）。"
"Faults that lowered raw: dropped # of # (# on value)":
  "使原始读数下降的缺陷：删去片段 #/#（# 例得分也下降）"
"Faults that lowered raw: dropped # of # (# on value).":
  "使原始读数下降的缺陷：删去片段 #/#（# 例得分也下降）。"
"Faults that lowered raw: flicker # of # (# on value).":
  "使原始读数下降的缺陷：闪烁 #/#（# 例得分也下降）。"
"Faults that lowered raw: frozen # of # (# on value)":
  "使原始读数下降的缺陷：画面静止 #/#（# 例得分也下降）"
"Faults that lowered raw: frozen # of # (# on value).":
  "使原始读数下降的缺陷：画面静止 #/#（# 例得分也下降）。"
"Faults that lowered raw: mirrored # of # (# on value).":
  "使原始读数下降的缺陷：左右镜像 #/#（# 例得分也下降）。"
"Faults that lowered raw: reversed # of # (# on value)":
  "使原始读数下降的缺陷：倒放 #/#（# 例得分也下降）"
"Faults that lowered raw: sound-noise # of # (# on value).":
  "使原始读数下降的缺陷：声音换成噪声 #/#（# 例得分也下降）。"
"Faults that lowered raw: swapped # of # (# on value).":
  "使原始读数下降的缺陷：替换片段 #/#（# 例得分也下降）。"
"Faults that lowered raw: wrong-prompt # of # (# on value).":
  "使原始读数下降的缺陷：剧本错配 #/#（# 例得分也下降）。"
"dropped # of # (# on value)": "删去片段 #/#（# 例得分也下降）"
"flicker # of # (# on value).": "闪烁 #/#（# 例得分也下降）。"
"reversed # of # (# on value)": "倒放 #/#（# 例得分也下降）"
"shuffled # of # (# on value).": "打乱顺序 #/#（# 例得分也下降）。"
"swapped # of # (# on value)": "替换片段 #/#（# 例得分也下降）"
"swapped # of # (# on value).": "替换片段 #/#（# 例得分也下降）。"
"wrong-prompt # of # (# on value).": "剧本错配 #/#（# 例得分也下降）。"
"Mean move of value for a harmless change: re-encoded # (n = #)":
  "无害改动下得分的平均变动：重新编码 #（n = #）"
"Mean move of value for a harmless change: re-encoded # (n = #).":
  "无害改动下得分的平均变动：重新编码 #（n = #）。"
"container # (n = #)": "更换封装 #（n = #）"
"doubled-rate # (n = #)": "帧率加倍 #（n = #）"
"enlarged # (n = #)": "放大 #（n = #）"
"letterbox # (n = #).": "加黑边 #（n = #）。"
"Tested: on rendered frames against their mirror images, and for facing on model-labelled stills. Not against people's ratings.":
  检验情况：用渲染画面及其镜像做过比对，朝向另用模型标注的静帧检验。未与人工评分比对。
"Tested: against stills that a person labelled.": 检验情况：与人工标注的静帧做过比对。
"Tested: on rendered 3D shots and eight generated moves. Not against labelled real footage.":
  检验情况：用三维渲染镜头和八段生成的运镜检验过。未与带标注的真实素材比对。
"Tested: on rendered and transformed frames, and against prompts. No person's labels were at hand.":
  检验情况：用渲染及变换后的画面检验过，并与提示词做过比对。没有可用的人工标注。
"Tested: on rendered and transformed frames. No person's labels were at hand.":
  检验情况：用渲染及变换后的画面检验过。没有可用的人工标注。
"Tested: on rendered defocus, and against prompts. No person's labels were at hand.":
  检验情况：用渲染的失焦画面检验过，并与提示词做过比对。没有可用的人工标注。
"Tested: on graded frames, and against prompts. No person's labels were at hand.":
  检验情况：用调色后的画面检验过，并与提示词做过比对。没有可用的人工标注。
"Tested: with the default judge only: on true and false claims about rendered and real shots, and, as part of its axis, against people's ratings of single-shot clips.":
  检验情况：仅限默认裁判模型：用关于渲染镜头和真实镜头的真假陈述检验过，并随所属一级维度与单镜头片段的人工评分做过比对。
"Tested: with the default judge only, on rendered shots. Not against people's ratings.":
  检验情况：仅限默认裁判模型，用渲染镜头检验过。未与人工评分比对。
"Tested: on a planted fault in rendered shots. Not against people's ratings.":
  检验情况：用植入渲染镜头的缺陷检验过。未与人工评分比对。
"Tested: it finds a gross fault in rendered shots, and often misses a like shot spliced into a real film. Not against people's ratings.":
  检验情况：能发现渲染镜头中的明显缺陷，但真实影片中接入相似镜头时常会漏检。未与人工评分比对。
"Tested: it finds planted blur. Its axis does not track people's ratings of picture quality.":
  检验情况：能发现植入的模糊。所属一级维度与人工的画质评分并不吻合。
"Tested: on real frames made too dark, too bright and flat. Not against people's ratings.":
  检验情况：用调得过暗、过亮和过平的真实画面检验过。未与人工评分比对。
"Tested: against labelled cuts, on real films edited in known ways, and on planted jump cuts, flash frames and breaks of screen direction. It has not been held against people's ratings.":
  检验情况：与标注的剪辑点做过比对，并用按已知方式剪辑的真实影片，以及植入的跳切、夹帧和越轴检验过。未与人工评分比对。
"Tested: on synthetic English and Chinese speech and on generated clips, against other lines. Not against people's ratings.":
  检验情况：用中英文合成语音和生成的片段检验过，以其他台词作对照。未与人工评分比对。
"Tested: it finds a planted din over synthetic speech and generated clips. Not against listeners.":
  检验情况：能发现叠加在合成语音和生成片段上的嘈杂声。未与人工听测比对。
"Tested: on three synthetic voices. Not against people's ratings.":
  检验情况：用三种合成嗓音检验过。未与人工评分比对。
"Tested: it finds planted drops and splices in made-up and real tracks. Not against people's ratings.":
  检验情况：能发现植入合成音轨和真实音轨的断音与拼接。未与人工评分比对。
"Tested: it finds planted clipping, noise, dropouts and muffling in made-up and real tracks. Not against people's ratings.":
  检验情况：能发现植入合成音轨和真实音轨的削波、噪声、断音和闷音。未与人工评分比对。
"Tested: on planted knocks over real clips. It is undecided on every real clip tried, and was not held against people's ratings.":
  检验情况：用叠加在真实片段上的敲击声检验过。对试过的真实片段均无法判定，也未与人工评分比对。

# What measured a score
the mean of what is measured under it: 其下已测各项的均值
only a judge that grades: 只能由可按细则评级的裁判模型给出
A taxonomy of your own.: 用户自定义的指标体系。
DETR boxes, DINOv2 faces: DETR 检测框、DINOv2 人脸
the scale operator: 景别算子
the camera operator: 运镜算子
the angle operator: 视角算子
the composition operator: 构图算子
the focus operator: 焦点算子
the colour operator: 色调算子
"head and body size (DETR, DINOv2), and SigLIP #":
  "头部与身体的大小（DETR、DINOv2）及 SigLIP #"
corner tracks: 角点跟踪
"vanishing points and SigLIP #": "灭点与 SigLIP #"
long lines, symmetry, focus and the places of subjects (DETR, DINOv2):
  长线条、对称性、焦点与主体位置（DETR、DINOv2）
blur of edges, cell by cell: 分块测量的边缘模糊度
Oklab hue and chroma: Oklab 色相与彩度
judge, yes/no odds: 裁判模型的是非概率
judge, yes/no odds by window: 裁判模型逐窗口的是非概率
judge, rubric: 裁判模型按细则评级
judge, whole take: 裁判模型观看整个长镜头
"SigLIP # embeddings": "SigLIP # 嵌入"
"SigLIP # embeddings, as the judge does not read Chinese":
  "SigLIP # 嵌入（裁判模型不懂中文）"
DETR people count: DETR 人数统计
"SigLIP # order test": "SigLIP # 顺序检验"
the light's CIELAB colour, outside detected figures: 人物区域之外光线的 CIELAB 颜色
"edge slope at # lines": "# 行分辨率下的边缘梯度"
spread of lightness: 明度分布
cuts and shot alignment: 剪辑点检测与镜头对齐
"DINOv2 and SigLIP # on detected figures": "人物区域的 DINOv2 与 SigLIP # 特征"
"DINOv2, SigLIP # and colours on detected figures":
  "人物区域的 DINOv2、SigLIP # 特征与颜色"
DINOv2 outside detected figures: 人物区域之外的 DINOv2 特征
DINOv2 on detected objects and tiles: 所检出物体及图块的 DINOv2 特征
Whisper transcript against the lines: Whisper 转写与台词比对
Whisper's confidence in each word: Whisper 的逐词置信度
Resemblyzer voiceprints: Resemblyzer 声纹
background spectrum across the cut: 剪辑点前后的背景声频谱
level meters: 电平测量
sound onsets against jolts in the picture: 声音起始点与画面突变比对
sound level: 音量
frame differences: 帧差
shot alignment: 镜头对齐
cut detector: 剪辑点检测器
DINOv2 likeness, without a judge: DINOv2 相似度（未用裁判模型）
DINOv2 likeness + judge, yes/no odds by window: DINOv2 相似度 + 裁判模型逐窗口的是非概率
judge, yes/no odds by window; equal shares, which is not the paper's protocol:
  裁判模型逐窗口的是非概率；各事件均分时长，与论文的协议不同
"SigLIP # order test, with cuts, movement and place":
  "SigLIP # 顺序检验，结合剪辑点、运动与场景"
likeness of the figures that DETR finds: DETR 所检出人物的相似度
"SigLIP # on the medium, and CIELAB colour":
  "SigLIP # 对影像形式的判断及 CIELAB 颜色"
"SigLIP # on opposed descriptions, less flicker": "SigLIP # 正反描述对比，扣除闪烁"
"judge, yes/no odds + SigLIP # on opposed descriptions, less flicker":
  "裁判模型的是非概率 + SigLIP # 正反描述对比，扣除闪烁"
VBench's formula, within shots: VBench 公式，在镜头内计算
"VBench's formula on # frames a second; not comparable with VBench's leaderboard":
  "VBench 公式，按每秒 # 帧计算；不能与 VBench 排行榜比较"
VBench's formula on dis optical flow; not comparable with VBench's leaderboard:
  VBench 公式，基于 DIS 光流；不能与 VBench 排行榜比较
VBench's formula on facebook/dinov2-small; not comparable with VBench's leaderboard:
  VBench 公式，基于 facebook/dinov2-small；不能与 VBench 排行榜比较
VBench's formula on google/siglip2-base-patch16#; not comparable with VBench's leaderboard:
  VBench 公式，基于 google/siglip2-base-patch16#；不能与 VBench 排行榜比较
Scored with a calibration to your ratings, of which our evidence says nothing. `cinegauge controls` tests it.:
  评分时按你的人工评分做了校准，我们的验证未涵盖这种情况。可用 `cinegauge controls` 检验。
Scored with other backbones, of which our evidence says nothing. `cinegauge controls` tests it.:
  评分时换用了其他骨干网络，我们的验证未涵盖这种情况。可用 `cinegauge controls` 检验。
Scored with FilmOps' operator, of which our evidence says nothing. `cinegauge controls` tests it.:
  评分时使用了 FilmOps 的算子，我们的验证未涵盖这种情况。可用 `cinegauge controls` 检验。
Scored with a trained head, of which our evidence says nothing. `cinegauge controls` tests it.:
  评分时使用了自行训练的分类头，我们的验证未涵盖这种情况。可用 `cinegauge controls` 检验。
Scored with only some of its sub-metrics, of which our evidence says nothing. `cinegauge controls` tests it.:
  评分时只用了部分子指标，我们的验证未涵盖这种情况。可用 `cinegauge controls` 检验。

# Why there is no score
the script does not ask for it: 剧本未涉及此项
nothing under it was measured: 其下各项均未测量
needs a judge: 需要裁判模型
left out, since this model makes no sound: 该模型不生成声音，故不计入
left out for all models, since one makes no sound: 有模型不生成声音，故所有模型均不计入
its reference picture was not downloaded (see --download-references):
  参考图尚未下载（见 --download-references）
the blocking names no place in the frame, facing or path, so it needs a judge:
  调度描述未指明画面位置、朝向或走位，因此需要裁判模型
"needs a judge that hears: the line has no words": 需要能听声音的裁判模型：这句台词没有文字内容
"needs a judge that hears: the line is in neither Latin nor Chinese writing":
  需要能听声音的裁判模型：这句台词既非拉丁字母，也非汉字
"needs a speaker encoder: pip install resemblyzer==#.#":
  需要说话人编码器：pip install resemblyzer==#.#
a line is too short to tell a voice by: 台词太短，无法辨认音色
the script has no events: 剧本中没有事件
the script has one event: 剧本中只有一个事件
the events have no times (see --equal-shares): 事件未标注时间（见 --equal-shares）
the script has one shot or one event, so nothing follows anything:
  剧本只有一个镜头或一个事件，不存在前后承接
no character recurs in the script: 剧本中没有反复出现的角色
no character is in more than one of the frames looked at: 在所查看的各帧中，没有角色出现在一帧以上
no shot has frames enough to compare: 各镜头的帧数都不足以比较
"needs a judge that hears: It takes a model that names effects and music. Whisper knows only speech, and meters only levels.":
  需要能听声音的裁判模型：这需要能识别音效和音乐的模型，而 Whisper 只懂语音，电平测量只知音量。
"needs a judge that can grade a rubric: It takes knowledge of the world, and of which faults the story allows.":
  需要可按细则评级的裁判模型：这需要世界知识，还要知道故事允许哪些反常之处。
"needs a judge that can grade a rubric: Flow shows that things move, not that they have weight, and a small judge sees only stills.":
  需要可按细则评级的裁判模型：光流只能表明物体在动，看不出重量感，而小型裁判模型只看静帧。
"needs a judge that can grade a rubric: Intent and timing do not show in three stills.":
  需要可按细则评级的裁判模型：三张静帧看不出意图和节奏。
"needs a judge that can grade a rubric: A small judge tells a smile from a frown, not a true feeling from a stock one.":
  需要可按细则评级的裁判模型：小型裁判模型分得清微笑和皱眉，却分不清真情流露和程式化表演。
"needs a judge that can grade a rubric: The move is measured, but whether it serves the moment is a reading of the story.":
  需要可按细则评级的裁判模型：运镜可以测量，但它是否服务于叙事，取决于对故事的理解。
"needs a judge that can grade a rubric: It weighs the whole film against its genre, and no measurement stands for that.":
  需要可按细则评级的裁判模型：这需要把全片放到所属类型中衡量，没有哪项测量可以代替。
the trained head does not know the label: 自行训练的分类头没有学过该标签
the trained head finds the label no better than guessing: 自行训练的分类头识别该标签不比盲猜更准
the trained head gives one label, and the script asks for several:
  自行训练的分类头只给出一个标签，而剧本要求多个
the judge does not read this language, and the embeddings cannot tell emotion in it:
  裁判模型不懂这种语言，嵌入模型也无法据此判断情绪

# What is absent, and faults of cutting
nothing moves: 画面静止
the video is silent: 视频无声
no line is spoken: 没有说出任何台词
no scripted shot is there: 剧本中的镜头均未出现
none of the shot's characters is there: 该镜头的角色均未出现
"shot # is missing": "镜头 # 缺失"
"there is no cut between shots # and #": "镜头 # 与镜头 # 之间没有剪辑点"
"shot # missing": "镜头 # 缺失"
"shot # merged": "镜头 # 与相邻镜头合并"
"shot # out of order": "镜头 # 顺序错误"
"shot # split by an unasked cut": "镜头 # 被多余的剪辑点切开"
"# extra shot": "多出 # 个镜头"
"# extra shots": "多出 # 个镜头"
"missing # of # cut": "缺少 # 处剪辑点（应有 # 处）"
"missing # of # cuts": "缺少 # 处剪辑点（应有 # 处）"
"jump cut at # s": "# 秒处跳切"
"flash frame at # s": "# 秒处夹帧"
"break of screen direction at # s": "# 秒处越轴"
"# more slip": "另有 # 处剪辑瑕疵"
"# more slips": "另有 # 处剪辑瑕疵"

# What each sub-metric asks
Is the subject framed at the scale that the script names?: 主体的景别是否与剧本指定的一致？
Does the camera make the moves that the script names, in their directions?:
  摄影机是否按剧本指定的方式和方向运动？
Is the camera at the height and cant that the script names?: 机位的高度和倾斜是否与剧本指定的一致？
Is the frame arranged on the pattern that the script names?: 画面是否采用了剧本指定的构图？
Are the depth of field and any focus pull as the script names them?: 景深和移焦是否与剧本指定的一致？
Do the hue, temperature and saturation match those that the script names?:
  色相、色温和饱和度是否与剧本指定的一致？
Do the characters have the age, build, hair and clothes described?:
  角色的年龄、体型、发型和服装是否符合描述？
Does the shot hold the number of characters that the script puts in it?:
  镜头中的角色数量是否与剧本一致？
Does each scripted action take place?: 剧本中的每个动作是否都发生了？
Do faces and bodies show the feelings that the script names?: 表情和肢体是否传达出剧本指定的情绪？
Do the characters stand, face and move where the script places them?:
  角色的站位、朝向和走位是否符合剧本的安排？
Are the place, period, time of day and set dressing those described?:
  地点、年代、时段和陈设是否符合描述？
Do foreground, midground and background hold what the script puts in each?:
  前景、中景和背景中的内容是否各自符合剧本？
Is each scripted line spoken, by the right character?: 剧本中的每句台词是否都由对应的角色说出？
Can the scripted effects, music and ambience be heard?: 能否听到剧本要求的音效、音乐和环境声？
Is this the place in the reference picture?: 这是参考图中的场景吗？
Is this the character in the reference picture?: 这是参考图中的角色吗？
Is this the object in the reference picture?: 这是参考图中的物件吗？
Do two shots set in one place show the same place?: 设定在同一地点的两个镜头，呈现的是否为同一地点？
Does a prop that both shots call for remain the same object?:
  两个镜头都要求出现的道具，是否始终是同一件？
Does the later shot follow from the earlier one, as the script orders them?:
  后一个镜头是否按剧本的顺序承接前一个镜头？
Do two shots of one scene share their light, grade and style?:
  同一场戏的两个镜头，光线、调色和风格是否统一？
Is a character who appears in both shots the same individual?:
  在两个镜头中都出现的角色是否为同一个人？
Does a character keep the same clothes, where the script changes none?:
  剧本未要求换装时，角色的服装是否保持不变？
Can the speech be understood at first hearing?: 台词是否听一遍就能听懂？
Does a character who speaks in both shots keep one voice?:
  在两个镜头中都开口的角色，音色是否保持一致？
Do two shots of one scene share their background sound?: 同一场戏的两个镜头，背景声是否一致？
Is what should be in focus crisp and detailed?: 应当合焦的部分是否清晰、有细节？
Does the light shape the subject and suit the scene?: 光线是否塑造了主体，并与场景相称？
Do bodies and objects obey the physics of the story's world?: 人体和物体是否遵循故事世界的物理规律？
Do things move with natural speed, weight and continuity?: 运动的速度、重量感和连贯性是否自然？
Are the actions played with intent, force and timing?: 动作是否演出了意图、力度和节奏？
Are the feelings played with truth and nuance?: 情绪是否演得真实、细腻？
Does the film cut where the script does, and do the cuts flow?:
  影片是否在剧本要求之处切换镜头，衔接是否流畅？
Does the camera, moving or still, serve the moment?: 摄影机无论动静，是否都服务于此刻的叙事？
Do framing, pace and tone add up to one deliberate manner that suits the genre?:
  取景、节奏和基调是否构成统一、自觉且契合类型的风格？
Is the sound clean, full and well balanced?: 声音是否干净、饱满、均衡？
Do sounds land on the lips and impacts that make them?: 声音是否与口型、撞击等发声动作同步？

# The anchors of each rubric, from worst to best. One may be shown alone, as what a judge saw.
# Shot scale
The opposite end of the range, such as a long shot for a close-up.:
  景别与要求完全相反，例如要求特写却拍成远景。
Three steps wider or tighter than asked.: 景别比要求的松或紧三级。
Two steps wider or tighter than asked.: 景别比要求的松或紧两级。
One step off, or right for only part of the shot.: 景别相差一级，或只在镜头的部分时段符合要求。
The scale asked for, including any change of scale within the shot.:
  景别完全符合要求，镜头内的景别变化也不例外。

# Camera movement
It moves the opposite way, stays still when asked to move, or roams when asked to hold.:
  运动方向相反，或该动却不动，或该固定却四处游移。
It makes an unrelated move.: 做出的运镜与要求无关。
It makes a related move, such as a zoom for a dolly, or only some of the moves.:
  做出了相近的运镜（如以变焦代替推拉），或只完成了部分运镜。
The right moves, with the speed or timing off.: 运镜方式正确，但速度或时机有偏差。
Every move, in the direction, order and speed asked for, and no other.:
  每项运镜的方向、顺序和速度都符合要求，且没有多余的运镜。

# Viewing angle
The opposite angle, or level where an extreme was asked for, or the reverse.:
  视角相反；或要求大仰拍、大俯拍等极端视角却拍成平视，或要求平视却拍成极端视角。
Level where a low or high angle was asked for, or the reverse.:
  要求仰拍或俯拍却拍成平视，或要求平视却拍成仰拍或俯拍。
The right side of eye level, but much too weak or too strong.: 俯仰方向正确，但幅度明显不足或过大。
Slightly off, or right for only part of the shot.: 视角略有偏差，或只在镜头的部分时段符合要求。
The angle asked for, throughout.: 视角始终符合要求。

# Composition
The arrangement contradicts the pattern.: 画面布局与指定的构图相悖。
Another pattern governs the frame.: 主导画面的是另一种构图。
The pattern can be found, but does not govern the frame.: 能找到指定的构图，但它不占主导。
The pattern is clear, with the subject a little out of place.:
  指定的构图清晰可辨，只是主体位置略偏。
The pattern is clear and holds as the shot moves.: 指定的构图清晰可辨，且在镜头运动中始终保持。

# Focus
The opposite depth of field, or the subject is out of focus.: 景深与要求相反，或主体失焦。
No sign of the treatment asked for.: 看不出所要求的焦点处理。
The treatment is faint, or a pull lands on the wrong thing.:
  焦点处理不明显，或移焦落在了错误的对象上。
The right treatment, with small slips of plane or timing.: 焦点处理正确，只是焦平面或时机略有偏差。
The right planes are sharp and soft at the right moments.: 该实处实，该虚处虚，时机准确。

# Tone and colour
The opposite palette.: 色调与要求相反。
Most of the named qualities are absent.: 指定的色彩特征大多没有体现。
About half of the named qualities are there.: 指定的色彩特征约有一半得到体现。
All are there, one of them weakly.: 指定的色彩特征都有体现，只是其中一项偏弱。
The palette is as named, across the frame.: 整幅画面的色调都符合要求。

# Character appearance
The characters are absent, or are plainly other people.: 角色没有出现，或明显是别人。
Only the broad type is right.: 只有人物的大致类型相符。
The main traits are right, and several details are wrong.: 主要特征相符，但有多处细节不符。
One minor detail is wrong or missing.: 只有一处次要细节不符或缺失。
Every visible trait is as described.: 所有可见特征都符合描述。

# Character count
Nobody is there, or the number is several times too large.: 画面中没有人，或人数多达要求的数倍。
More than half are missing, or there are more than twice too many.:
  角色缺了一半以上，或人数超过要求的两倍。
Up to half are missing, or up to twice as many appear.:
  角色有缺但不超过一半，或人数偏多但不超过要求的两倍。
One too many or too few in a group, or wrong for only a moment.:
  一群人中只多或少一人，或人数只在片刻间有误。
The right number throughout, not counting background extras.: 人数始终正确（背景中的群众演员不计）。

# Action
None takes place.: 剧本中的动作都没有发生。
An action is hinted at, but not carried out.: 动作只有苗头，并未真正做出。
The main action takes place, and others are left out.: 主要动作发生了，其他动作有遗漏。
All take place, one of them loosely or out of order.:
  所有动作都发生了，只是其中一个不够到位或顺序有误。
All take place in full, in order, by the right character.: 所有动作都由对应的角色按顺序完整做出。

# Emotion
They show a contrary feeling, or cannot be seen.: 表情和肢体传达出相反的情绪，或根本看不到。
They are blank.: 表情和肢体没有流露任何情绪。
The mood is right, but the feeling is not the one named.: 情绪基调对了，但不是指定的那种情绪。
The feeling is right, but too weak or too strong.: 情绪正确，但过弱或过强。
Each feeling reads at once, as does any change in it.: 每种情绪及其变化都一目了然。

# Blocking
Their places are reversed or unrelated to the script.: 角色的站位颠倒，或与剧本毫无关系。
Most places or facings are wrong.: 大多数站位或朝向有误。
The lead is placed rightly, and the others are not.: 主角的站位正确，其他角色的不对。
One place or facing is slightly off.: 只有一处站位或朝向略有偏差。
Every place, facing and path is as scripted.: 所有站位、朝向和走位都符合剧本。

# Setting
Another kind of place.: 地点的类型不对。
The right kind of place, at the wrong time or with none of its features.:
  地点的类型正确，但年代或时段不对，或所描述的特征一项也没有。
The place is recognisable, and about half of its features are there.:
  能认出是所描述的地点，特征约有一半得到呈现。
One minor feature is wrong or missing.: 只有一项次要特征不符或缺失。
Place, time and every named feature are there.: 地点、时间和指定的每项特征都得到呈现。

# Depth layers
None of the named things is there.: 指定的内容都没有出现。
Some are there, in the wrong layers.: 出现了部分内容，但所在的层次不对。
One layer is right, and another is wrong or empty.: 有一个层次正确，另有层次内容有误或空缺。
Every layer is right but for a minor item.: 各层次都正确，只有一项次要内容不符。
Every layer holds what was asked, and they read as separate planes.:
  各层次的内容都符合要求，且前后层次分明。

# Dialogue
No line is spoken.: 一句台词也没有说。
There is speech, but other words or another language.: 有人说话，但内容不对，或用的是另一种语言。
The gist is there, or the wrong character speaks.: 台词只是大意相符，或说话的角色不对。
A word or two differs.: 台词只有一两个字词出入。
Word for word, by the right character, in the manner asked.:
  台词一字不差，由对应的角色按要求的语气说出。

# Sound design
None can be heard.: 要求的声音都听不到。
The sound is generic, with barely a trace of what was named.: 只有泛泛的声音，几乎听不出指定的内容。
The main sound is there, and others are missing.: 主要的声音有了，其他声音有缺失。
All are there, one of them poorly matched.: 要求的声音都有，只是其中一种不够贴切。
All are there, at fitting moments and levels.: 要求的声音都有，且时机和音量恰当。

# Scene fidelity
An unrelated place.: 场景与参考图毫无关系。
The same kind of place, and nothing more.: 仅仅是同一类场景。
A like place, with its layout or materials changed.: 场景相似，但布局或材质有变。
The same place, with small details changed.: 是同一场景，只有少许细节变化。
The same place, whatever the angle.: 无论从哪个角度看，都是同一场景。

# Character fidelity
Someone else, or nobody.: 是另一个人，或根本没有人。
The same broad type only.: 与参考图只是同一类人物。
A lookalike, whose face or build differs.: 看着相像，但面容或体型不同。
The same character, with small drift in hair or features.: 是同一角色，只是发型或五官略有走样。
Unmistakably the same character.: 毫无疑问是同一角色。

# Prop fidelity
Another object, or none.: 是别的物件，或物件没有出现。
The same kind of object, of another design.: 是同类物件，但款式不同。
The shape is right, and the colour or material is not.: 形状相符，但颜色或材质不符。
The same object, with fine detail lost.: 是同一物件，只是丢失了细微之处。
The same shape, material and markings.: 形状、材质和纹样标记完全一致。

# Spatial consistency
They show different places.: 两个镜头呈现的是不同的地点。
The same kind of place, built differently.: 是同一类地点，但空间结构不同。
One place, but walls or furniture have moved.: 是同一地点，但墙体或家具的位置变了。
One place, with a small item out of position.: 是同一地点，只有一件小物品错位。
One place, whose geography holds from both angles.: 是同一地点，两个机位下的空间关系完全吻合。

# Prop persistence
It vanishes, or becomes something else.: 道具消失，或变成了别的东西。
It is replaced by another of its kind.: 道具被换成了同类的另一件。
Its size, colour or state jumps without cause.: 道具的大小、颜色或状态无故突变。
Only a fine detail changes.: 道具只有一处细微变化。
It is the same, in the state that the story left it in.: 道具是同一件，状态也与此前的剧情接得上。

# Event logic
The order is reversed, or a step is missing.: 顺序颠倒，或缺了一个环节。
The later shot undoes or ignores the earlier one.: 后一个镜头推翻或无视了前一个镜头的内容。
The order cannot be told from the pictures.: 从画面上看不出先后顺序。
The order is right, with a small jump in the action.: 顺序正确，只是动作衔接略有跳跃。
The later shot picks up where the earlier one leads.: 后一个镜头顺着前一个镜头的发展自然承接。

# Light and style continuity
They seem to come from different films.: 两个镜头像是出自不同的影片。
The time of day or the style jumps.: 时段或风格发生突变。
The grade or the exposure visibly shifts.: 调色或曝光有明显变化。
A slight shift shows on comparison.: 对比之下才能看出轻微差异。
They match.: 两个镜头的光线、调色和风格完全统一。

# Identity consistency
Someone else, or the character is absent.: 换成了另一个人，或角色没有出现。
The same broad type, with another face.: 人物类型大致相同，但换了一张脸。
Alike, but a viewer would hesitate.: 长得像，但观众会拿不准是不是同一个人。
The same individual, with slight drift.: 是同一个人，只是略有走样。
Unmistakably the same individual.: 毫无疑问是同一个人。

# Costume consistency
Another outfit altogether.: 整套服装都换了。
A main garment changes.: 换了一件主要衣物。
The garments are alike, but their colour or cut changes.: 衣物相似，但颜色或剪裁有变。
An accessory or a trim changes.: 只有一件配饰或一处饰边有变。
Everything worn is the same.: 全身穿戴完全一致。

# Dialogue clarity
There is no speech, or only babble.: 没有人说话，或只有含混不成词的声音。
Single words can be made out.: 只能听出零星的字词。
It can be followed with effort.: 要费力才能听懂。
One word is slurred or masked.: 只有一个字词含糊或被盖住。
Every word is clear.: 字字清晰。

# Voice consistency
Another speaker, or a line is not spoken.: 换成了另一个人的声音，或有台词没有说出。
The age or accent changes.: 声音的年龄感或口音变了。
The timbre changes enough to raise doubt.: 音色的变化足以让人怀疑是否换了人。
One speaker, with a slight shift of pitch or tone.: 是同一个人的声音，只是音高或音色略有变化。
Unmistakably one speaker.: 毫无疑问是同一个人的声音。

# Ambience continuity
The sound drops out, or belongs to another place.: 背景声中断，或变成了另一个地点的声音。
It jumps harshly in level or kind.: 背景声的音量或类型生硬突变。
The join is plain to hear.: 背景声的接点一听便知。
The join can be heard when listened for.: 留心听才能察觉背景声的接点。
One unbroken atmosphere.: 环境声浑然一体，毫无断点。

# Sharpness
Nothing is in focus.: 画面中没有任何部分合焦。
The subject is smeared.: 主体模糊成一片。
The subject is soft, and textures are lost.: 主体发虚，纹理丢失。
The subject is clear, and a little soft in places.: 主体清晰，只是局部略虚。
Edges and textures are crisp where the eye is led.: 视觉重点处的边缘和纹理都清晰锐利。

# Lighting
The subject is lost in black or white.: 主体淹没在死黑或死白之中。
Light and shadow contradict their sources.: 光影与光源相矛盾。
Evenly exposed, but flat.: 曝光均匀，但光线平淡。
Believable light that models the subject.: 光线可信，塑造出了主体的立体感。
Light that models the subject, leads the eye and sets the mood.:
  光线既塑造主体，又引导视线、营造氛围。

# Physical plausibility
Things melt, merge or appear from nowhere throughout.: 人或物从头到尾不断融化、粘连或凭空出现。
A gross fault, such as an extra limb, draws the eye.: 有扎眼的严重错误，例如多出一条胳膊或腿。
Contact, weight or anatomy is visibly wrong at times.: 接触关系、重量感或人体结构不时出现明显错误。
A small fault shows on a second viewing.: 有一处小破绽，看第二遍才会发现。
No fault can be found.: 找不到任何破绽。

# Motion realism
The picture is frozen, or the motion is incoherent.: 画面静止，或运动混乱无章。
Figures slide, stutter or warp.: 人物滑移、卡顿或扭曲变形。
The motion is readable, but floaty or mechanical.: 运动看得明白，但发飘或机械。
Natural, with a brief stiffness.: 运动自然，只有片刻僵硬。
It could have been filmed, or drawn by a skilled animator.: 运动如同实拍，或像出自娴熟的动画师之手。

# Action performance
They are not played, or cannot be read.: 动作没有演出来，或看不出在做什么。
They are mimed, with no force or contact.: 动作只是空比划，没有力度，也没有实际接触。
They are complete, but routine.: 动作完整，但只是按部就班。
They convince, with a slack moment.: 动作令人信服，只有片刻松懈。
Preparation, effort and follow-through all convince.: 动作的预备、发力和收势都令人信服。

# Emotional performance
The face is dead or distorted.: 面部毫无生气，或扭曲变形。
One fixed mask.: 始终是一副表情，像戴着面具。
Readable, but stock or overdone.: 情绪看得出来，但表演程式化或过火。
Believable, with little development.: 情绪可信，但少有发展变化。
Eyes, face and body carry a feeling that develops.: 眼神、表情和肢体共同传达出层层发展的情绪。

# Editing fluency
The scripted cuts are absent, or the film is chopped at random.:
  剧本要求的剪辑点都没有出现，或影片被胡乱切碎。
Most cuts are missing, unasked or jarring.: 大多数剪辑点缺失、多余或生硬。
About half of the cuts are right.: 约一半的剪辑点处理正确。
One cut is missing, unasked or awkward among several good ones.:
  只有一处剪辑点缺失、多余或别扭，其余几处都处理得当。
Every scripted cut is there and flows, and there is no other.:
  剧本要求的剪辑点齐全，衔接流畅，且没有多余的剪辑点。

# Camera appeal
It loses the subject or lurches.: 摄影机跟丢主体，或猛然晃动。
It drifts without purpose.: 摄影机漫无目的地漂移。
It records the action, and adds nothing.: 摄影机只是记录动作，没有增添表现力。
It is controlled and motivated.: 摄影机控制得当，动静皆有动机。
It reveals or heightens something at just the right moment.:
  摄影机恰在最合适的时刻揭示信息或强化效果。

# Directorial style
The choices fight each other and the story.: 各种手法彼此冲突，也与故事相悖。
No manner can be made out.: 看不出任何风格。
A competent, generic manner.: 手法合格，但风格流于一般。
A distinct manner, with a lapse.: 风格鲜明，只有一处失准。
A distinct manner, sustained, that deepens the story.: 风格鲜明，贯穿始终，并深化了故事。

# Sound fidelity
Silence or noise.: 没有声音，或只有噪声。
Heavy distortion or metallic artefacts.: 声音严重失真，或带有很重的金属感杂音。
Thin, muffled or unbalanced.: 声音单薄、发闷或不均衡。
Clean, with a passing artefact.: 声音干净，只有短暂的瑕疵。
Ready for a final mix.: 音质已达到可进入终混的水准。

# Audio sync
There is no sound, or it is unrelated to the picture.: 没有声音，或声音与画面无关。
It is far early or late throughout.: 声音全程大幅提前或滞后。
It is visibly off at several points.: 有多处明显的音画错位。
It slips once, briefly.: 只有一次短暂的音画错位。
Every sound lands on its cause.: 每个声音都与发声动作准确同步。

# Boundary transitions
The passage is broken, or there is none, since the action stalls or never arrives.:
  过渡断裂，或因动作停滞、始终未发生而根本没有过渡。
One event follows the other with a plain jump in person, object, place or camera.:
  两个事件前后相接，但人物、物体、地点或机位有明显跳变。
It holds together in part, with visible drift or a stall.: 过渡只有部分连贯，有看得出的走样或停滞。
It flows, with one small lapse.: 过渡流畅，只有一处小瑕疵。
One event runs into the next as in a single real take.:
  前一事件自然过渡到后一事件，如同一镜到底的实拍。

# Prompt alignment
It shows something else.: 呈现的内容与要求无关。
The subject or the place is there, and little more.: 有要求的主体或地点，此外几乎都没有呈现。
The main thing asked for is there, and much else is not.: 要求的主要内容有了，其他内容多有缺失。
All is there but a detail.: 要求的内容都有，只差一处细节。
All is there, as it was meant.: 要求的内容都有，且完全符合原意。

# Narrative
No story can be followed, or nothing happens.: 看不出故事，或什么也没有发生。
The pieces are related, and do not add up.: 各片段彼此相关，却连不成故事。
The story can be followed, with a gap or a jolt.: 故事能看懂，但有断档或突兀之处。
It moves on clearly, with one small lapse.: 故事推进清晰，只有一处小瑕疵。
Each moment follows from the one before.: 故事环环相扣，每一刻都承接上一刻。

# Character consistency
A character is missing, or is plainly someone else.: 有角色缺失，或明显换了人。
The kind of character stays, and the face or dress does not.: 角色的类型没变，但面容或服装变了。
It is the same character, with changes that draw the eye.: 是同一角色，但有惹眼的变化。
Only a detail changes.: 角色只有一处细节变化。
Nothing changes that the story does not change.: 除剧情带来的变化外，角色始终如一。

# Style consistency
The style is wrong, or changes outright.: 风格不符合要求，或中途彻底改变。
It seems cut together from different films.: 像是用不同的影片拼剪而成。
It is one film, with a plain jump in colour, light or detail.:
  看得出是同一部影片，但色彩、光线或精细程度有明显跳变。
It holds, with a slight drift.: 风格大体一致，只有轻微偏移。
It is one style, and the one asked for.: 风格始终统一，且正是所要求的风格。

# Aesthetics
Defects make it hard to watch.: 画面瑕疵严重，难以观看。
Blur, flicker or deformity draws the eye throughout.: 模糊、闪烁或变形贯穿全片，十分扎眼。
It is passable, with visible defects.: 画面尚可，但有明显瑕疵。
It is pleasing, with a small defect.: 画面悦目，只有一处小瑕疵。
It is handsome and clean.: 画面精美、干净。

# What each measure reads
The mean credit for each place in the frame, layer, facing and path that the shot names. A neighbouring layer or half the turn earns half, and an absent character nothing. It does not read places that are given by the set, or who is behind whom.:
  对镜头指定的每项画面位置、层次、朝向和走位分别计分，再取均值。落在相邻层次或只转了一半得一半分，角色缺席不得分。以布景为参照的位置，以及谁在谁身后，均无法判断。
One minus the distance from the scale asked for, over the seven steps of the range.:
  与所要求景别的差距除以全程的七级，再用 1 减去它。
"The mean credit for the moves asked for: # for the move, or its twin where a flat scene cannot decide; # for a related move, or a slow drift when asked to hold; # for another move; # for the opposite or none. An unasked move caps it at #. Speed and order are shown, not scored.":
  "所要求各项运镜得分的均值：做出该运镜，或在平面场景中做出与之无法区分的运镜，得 #；做出相近的运镜，或要求固定时缓慢漂移，得 #；做出其他运镜得 #；方向相反或没有运镜得 #。若有未要求的运镜，最高只得 #。速度和顺序只展示，不计分。"
"# for the height asked for; # a step off on the same side of eye level; # two steps off; # for eye level against low or high; else #. A cant that is asked for counts as much.":
  "机位高度符合要求得 #；在视平线同一侧相差一级得 #；相差两级得 #；平视与俯仰混淆得 #；其余得 #。若要求倾斜，则倾斜占同等权重。"
"The mean credit for the labels asked for: # if found, # for a neighbouring one, # for an opposite one, and else #. One that is there but does not lead gets its support, up to #.":
  "所要求各标签得分的均值：检出得 #，检出相近标签得 #，检出相反标签得 #，其余得 #。标签存在但不占主导时，按其支持度计分，最高 #。"
The mean probability that three frames show each short claim. It sees what is in the frames, and little of how things move or which layer they are in.:
  三帧画面呈现各条简短陈述的平均概率。它能看出画面里有什么，但很难看出物体如何运动、处于哪个层次。
"The mean probability that three frames show each feeling, or # if no character is there. It tells a smile from a serious face; finer feelings are untested.":
  "三帧画面呈现各种情绪的平均概率，没有角色时为 #。它能区分微笑和严肃的表情，更细微的情绪未经检验。"
The smaller over the larger of the people asked for and the people detected. Small figures are never too many. Stylised people can go undetected.:
  要求的人数与检出的人数中，较小者除以较大者。画面中很小的人物不算多余。风格化的人物可能漏检。
The probability that two shots fit their texts better in the scripted order than swapped. It does not follow cause and effect.:
  两个镜头按剧本顺序比对调后更符合各自文本的概率。它不理解因果关系。
One minus a hundredth of the distance between the light on the two sets, estimated by shades of grey, with lightness at half weight. A window that comes into view can read as a change of light, and a change of drawing style is not seen.:
  用灰度阴影法（shades of grey）估计两处场景的光线，求其色差（明度按一半权重计），再用 1 减去色差的百分之一。窗户入画可能被当成光线变化，画风的改变则测不出。
"The share of the strongest edges' slope that a one-pixel blur removes. It finds softness, and does not reward resolution above # lines. Noise reads as sharp.":
  "一个像素的模糊使最强边缘的梯度下降的比例。它能发现画面发虚，但高于 # 行的分辨率不加分。噪点会被当成清晰。"
"# for a picture lost in black or white, # for a flat one and # for one that is exposed with some contrast, in any key. It cannot see where light comes from, and never gives the top grade.":
  "画面全黑或全白为 #，光线平淡为 #，曝光正常且有一定反差为 #，不论高调还是低调。它看不出光源方向，也从不给最高等级。"
The right cuts as a share of those asked for or made. A jump cut, flash frame or break of screen direction that the script does not ask for counts as half an unasked cut. Rhythm is reported, and not judged.:
  正确的剪辑点在要求的和实际出现的全部剪辑点中所占的比例。剧本未要求的跳切、夹帧或越轴，各按半个多余的剪辑点计。节奏只报告，不评判。
The geometric mean of the figures' cosine and their agreement in kind, age and hair. It knows no faces, so two lookalikes pass, and a cut to a hand reads low.:
  人物特征的余弦相似度与其类别、年龄、发型一致度的几何平均。它不做人脸识别，因此长相相近的两个人也能通过，而切到手部特写时读数偏低。
The geometric mean of the figures' cosine and their agreement in garment and colours. A close-up that hides the clothes reads low.:
  人物特征的余弦相似度与其服装、颜色一致度的几何平均。看不到服装的特写读数偏低。
The cosine between the sets of two shots. It tells one place from another, and does not check geometry. A reverse angle or a tight close-up reads low.:
  两个镜头中场景的余弦相似度。它能区分不同地点，但不检查空间几何。反打或大特写的读数偏低。
The lower of the probabilities that each shot shows the prop. It sees a prop vanish, not one that changes its design.:
  两个镜头各自出现该道具的概率中的较低者。它能发现道具消失，但发现不了道具款式改变。
The cosine between the reference and the shot's set.: 参考图与镜头中场景的余弦相似度。
As for identity, between the reference, or its largest figure, and the closest figure or the whole frame. It weighs clothes and pose with the face.:
  算法与身份一致性相同，比较的是参考图（或其中最大的人物）与最相近的人物或整幅画面。除面部外，服装和姿态也会影响读数。
The cosine between the reference and the closest detected object, tile or whole frame. A small prop that the detector does not know reads low.:
  参考图与最相近的已检出物体、图块或整幅画面的余弦相似度。检测器不认识的小道具读数偏低。
"The share of the scripted words that are heard, whatever their spelling. Other speech reads # and none reads #. It does not see who speaks, or hear in what manner.":
  "剧本台词中被听到的字词所占的比例，不计写法差异。说的是别的话记 #，没有说话记 #。它看不出是谁在说，也听不出语气。"
"The mean probability that Whisper gives the words of a line, with words left out at #. A rare name reads as unclear, and noise that hides no word costs little.":
  "Whisper 对一句台词中各字词给出的平均概率，漏掉的字词记 #。生僻的名字会被当成不清晰，而未盖住字词的噪声扣分很少。"
The cosine between the voiceprints of a character's lines in two shots. Short lines read lower than long ones, and a whisper or a shout may read as another voice.:
  同一角色在两个镜头中台词声纹的余弦相似度。短台词的读数低于长台词，耳语或喊叫可能被当成另一个人的声音。
"One minus a fortieth of the jump, in decibels, of the background's level and colour, less its changes within the shots. A shot with no background reads #. An effect that starts on the cut and lasts reads as a jump.":
  "取背景声的电平和音色在剪辑点处的跳变（分贝），扣除镜头内部的变化，再用 1 减去其四十分之一。没有背景声的镜头记 #。恰从剪辑点开始并持续的音效会被当成跳变。"
Clipping, hiss, dropouts, bandwidth, dead air and faintness, of which the worst all but decides. It does not hear hum or metallic artefacts, and takes steady rain for hiss.:
  检查削波、嘶声、断音、带宽、静默和音量过低，结果基本由最差的一项决定。它听不出嗡声或金属感失真，还会把持续的雨声当成嘶声。
"One minus the seconds by which the whole film's offset passes what viewers notice, which is # ms early or # ms late. It needs three distinct impacts, and does not read lips.":
  "用 1 减去全片音画偏移超出观众察觉阈值的秒数，阈值为声音提前 # 毫秒或滞后 # 毫秒。它需要三次清晰的撞击，且不读唇形。"
The share of the events that take place. A small judge is shown overlapping windows of three frames, and an event counts by its best window. It sees who and what is there far better than whether an action is carried through.:
  实际发生的事件所占的比例。小型裁判模型逐一查看相互重叠的三帧窗口，每个事件取其最佳窗口。它判断画面里有谁、有什么，远比判断动作是否做完来得可靠。
The share of the pairs of events that both take place, in the order asked. Each event is placed on its own, so nothing presumes an order.:
  两个事件都发生且顺序符合要求的事件对所占的比例。每个事件独立定位，不预设任何顺序。
The share of the events that take place and fill most of the stretch that they were given, once the script's times are scaled to the video's length.:
  将剧本时间按视频时长缩放后，既发生又占据所分配时段大部分的事件所占的比例。
"The mean grade, over #, of the passages from one event to the next. A cut that was not asked for, or a frozen picture, is grade # under every judge. Otherwise a small judge's grade rests on how alike DINOv2 finds the frames across the passage, and on both events being there.":
  "相邻事件之间各段过渡的平均等级除以 #。出现剧本未要求的剪辑点或画面静止时，无论用哪个裁判模型都记为 # 级。其余情况下，小型裁判模型的评级取决于过渡前后各帧的 DINOv2 相似度，以及两个事件是否都出现。"
For each shot, the judge's probability that it shows its text, whole and claim by claim. For a long take, that each event takes place. Camera directions are left to FilmBench.:
  对每个镜头，取裁判模型认为画面呈现了其文本的概率，既看整体，也逐条核对；对长镜头，则取各事件发生的概率。摄影方面的指令留给 FilmBench 评测。
For each shot after the first, whether it belongs after the one before, moves, is entered without a slip and keeps a place that they share. For a long take, order and transitions. It does not follow cause and effect.:
  对第一个之后的每个镜头，看它是否应接在前一镜头之后、是否有运动、切入时有无剪辑瑕疵、共用的场景是否保持一致；对长镜头，则看顺序和过渡。它不理解因果关系。
How alike each recurring character is from shot to shot, in person and in dress. In a single shot, from frame to frame. It often misses a lookalike.:
  反复出现的角色在各镜头之间，其人物和服装的相似程度；只有一个镜头时，则比较各帧。角色被换成长相相近的人时常会漏检。
Whether the medium, such as live action or anime, stays the same, and the colour within a shot and a scene; and whether the medium and colours are those asked for. It does not read mood.:
  影像形式（如真人实拍或动画）是否始终如一，同一镜头和同一场戏内的色彩是否稳定，以及形式和色彩是否符合要求。它不判断氛围。
"For each shot, the judge's odds that the picture is clear and undistorted, and SigLIP #'s that it is handsome and clean, less any flicker. It knows little of anatomy, and nothing of motion.":
  "对每个镜头，综合裁判模型认为画面清晰无畸变的概率和 SigLIP # 认为画面美观干净的概率，再扣除闪烁。它几乎不懂人体结构，也完全不看运动。"
How alike DINOv2 finds each frame to the one before and to the shot's first, a frame a second. Movement lowers it as a change of identity does.:
  每秒取一帧，计算各帧与前一帧及镜头首帧的 DINOv2 相似度。运动和主体身份的改变一样会使它降低。
"The same, by SigLIP #, which attends more to the kind of scene.":
  "算法与主体一致性相同，但改用更关注场景类别的 SigLIP #。"
"One minus the mean absolute difference of adjacent frames over #, at the video's own size and rate. It counts motion as flicker, and favours a high frame rate and letterbox bars.":
  "在视频的原始尺寸和帧率下，取相邻帧的平均绝对差除以 #，再用 1 减去它。它会把运动算作闪烁，且对高帧率和带黑边的视频有利。"
"The same at # frames a second and # lines, without bars, for comparing models. Flicker that keeps step with # fps is not seen.":
  "算法与时序闪烁相同，但统一为每秒 # 帧、# 行并去除黑边，便于比较模型。恰与 # fps 同步的闪烁无法测出。"
"One minus the error, over #, of every other frame rebuilt from its neighbours by optical flow, at # frames a second and # lines.":
  "每隔一帧，用光流由前后帧重建该帧，将误差除以 #，再用 1 减去它。按每秒 # 帧、# 行计算。"
"How far SigLIP # prefers words of praise to their opposites for the frames' beauty.":
  "就画面美感而言，SigLIP # 在多大程度上倾向于褒义描述而非其反义描述。"
"How far SigLIP # prefers words for a clean picture to words for a faulty one.":
  "SigLIP # 在多大程度上倾向于“画面干净”而非“画面有瑕疵”的描述。"
"# if the fastest twentieth of the picture moves over # pixels in # lines in an eighth of a second, for a quarter of the time. Camera movement counts. It is no merit by itself.":
  "记为 # 的条件是：至少四分之一的时间里，画面中最快的二十分之一在八分之一秒内移动超过 # 像素（按 # 行计）。运镜也计入。这一项高本身并不代表好。"

# Controls: what each changes, and where it applies
Each shot is its middle frame, held. The sound plays on.: 每个镜头定格在其中间一帧，声音照常播放。
Something moves.: 画面中有运动。
It is played backwards.: 将视频倒放。
The script has several events, or several shots and the video as many. Something moves.:
  剧本有多个事件，或有多个镜头且视频的镜头数与之相同。画面中有运动。
The last shot or event comes first.: 把最后一个镜头或事件移到最前。
The script has several events, or several shots and the video as many.:
  剧本有多个事件，或有多个镜头且视频的镜头数与之相同。
The second shot or event is cut out.: 剪掉第二个镜头或事件。
A later shot or event gives way to silent footage from another script's video.:
  把靠后的一个镜头或事件换成另一剧本视频中的无声片段。
The script has several events, or several shots and the video as many. Another script has a video.:
  剧本有多个事件，或有多个镜头且视频的镜头数与之相同。另有剧本也有视频。
It is scored against another script, of as many shots or events if there is one.:
  改按另一个剧本评分，尽量选镜头数或事件数相同的。
The suite has another script of the same kind.: 评测集中另有同类剧本。
Left and right change places.: 画面左右翻转。
The script asks for a pan, truck or roll to one side, and the camera is found to make it.:
  剧本要求向一侧摇、移或旋转，且检测到摄影机确实如此运动。
A shot that shares its light with an earlier one, or else half a shot, turns dark orange.:
  把与前面镜头光线相同的一个镜头调成暗橙色；若没有，则调半个镜头。
Every video, but where shots share their light it must have as many as its script.:
  所有视频；但若有镜头光线相同，视频的镜头数须与剧本一致。
"A Gaussian blur of #% of the shorter side.": "施加高斯模糊，尺度为短边的 #%。"
Every video.: 所有视频。
"Each frame is up to #% brighter or darker, at random.": "每一帧随机变亮或变暗，幅度至多 #%。"
"The sound comes # s late.": "声音延迟 # 秒。"
The video has sound.: 视频有声音。
White noise, as loud, takes the sound's place.: 用同等响度的白噪声替换原声。
Encoded again, as H.# and AAC.: 用 H.# 和 AAC 重新编码。
The same streams in Matroska or, from that, in MP4.:
  码流不变，改用 Matroska 封装；原为 Matroska 的改用 MP4。
The video is one file, and no GIF.: 视频为单个文件，且不是 GIF。
Each frame twice, at twice the rate.: 每帧重复一次，帧率加倍。
"# times as wide and as high.": "宽和高均放大到 # 倍。"
Bars above and below.: 在画面上下加黑边。

# The preface of each control's own report
These videos were altered for the control `frozen`. Each shot is its middle frame, held. The sound plays on.:
  这些视频已为对照实验 `frozen` 做过改动：每个镜头定格在其中间一帧，声音照常播放。
These videos were altered for the control `reversed`. It is played backwards.:
  这些视频已为对照实验 `reversed` 做过改动：将视频倒放。
These videos were altered for the control `shuffled`. The last shot or event comes first.:
  这些视频已为对照实验 `shuffled` 做过改动：把最后一个镜头或事件移到最前。
These videos were altered for the control `dropped`. The second shot or event is cut out.:
  这些视频已为对照实验 `dropped` 做过改动：剪掉第二个镜头或事件。
These videos were altered for the control `swapped`. A later shot or event gives way to silent footage from another script's video.:
  这些视频已为对照实验 `swapped` 做过改动：把靠后的一个镜头或事件换成另一剧本视频中的无声片段。
These videos were altered for the control `wrong-prompt`. It is scored against another script, of as many shots or events if there is one.:
  这些视频已为对照实验 `wrong-prompt` 做过改动：改按另一个剧本评分，尽量选镜头数或事件数相同的。
These videos were altered for the control `mirrored`. Left and right change places.:
  这些视频已为对照实验 `mirrored` 做过改动：画面左右翻转。
These videos were altered for the control `colour-jump`. A shot that shares its light with an earlier one, or else half a shot, turns dark orange.:
  这些视频已为对照实验 `colour-jump` 做过改动：把与前面镜头光线相同的一个镜头调成暗橙色；若没有，则调半个镜头。
"These videos were altered for the control `blur`. A Gaussian blur of #% of the shorter side.":
  "这些视频已为对照实验 `blur` 做过改动：施加高斯模糊，尺度为短边的 #%。"
"These videos were altered for the control `flicker`. Each frame is up to #% brighter or darker, at random.":
  "这些视频已为对照实验 `flicker` 做过改动：每一帧随机变亮或变暗，幅度至多 #%。"
"These videos were altered for the control `sound-shifted`. The sound comes # s late.":
  "这些视频已为对照实验 `sound-shifted` 做过改动：声音延迟 # 秒。"
These videos were altered for the control `sound-noise`. White noise, as loud, takes the sound's place.:
  这些视频已为对照实验 `sound-noise` 做过改动：用同等响度的白噪声替换原声。
These videos were altered for the control `re-encoded`. Encoded again, as H.# and AAC.:
  这些视频已为对照实验 `re-encoded` 做过改动：用 H.# 和 AAC 重新编码。
These videos were altered for the control `container`. The same streams in Matroska or, from that, in MP4.:
  这些视频已为对照实验 `container` 做过改动：码流不变，改用 Matroska 封装；原为 Matroska 的改用 MP4。
These videos were altered for the control `doubled-rate`. Each frame twice, at twice the rate.:
  这些视频已为对照实验 `doubled-rate` 做过改动：每帧重复一次，帧率加倍。
"These videos were altered for the control `enlarged`. # times as wide and as high.":
  "这些视频已为对照实验 `enlarged` 做过改动：宽和高均放大到 # 倍。"
These videos were altered for the control `letterbox`. Bars above and below.:
  这些视频已为对照实验 `letterbox` 做过改动：在画面上下加黑边。

# What a shot asks for
extreme-close-up: 大特写
close-up: 特写
close: 近景
medium: 中景
medium-full: 中全景
full: 全景
long: 远景
extreme-long: 大远景
eye-level: 平视
low: 仰拍
high: 俯拍
extreme-low: 大仰拍
extreme-high: 大俯拍
birds-eye: 鸟瞰
dutch: 倾斜角
static: 固定
pan: 横摇
pan-left: 左摇
pan-right: 右摇
tilt: 纵摇
tilt-up: 上摇
tilt-down: 下摇
roll: 旋转
roll-cw: 顺时针旋转
roll-ccw: 逆时针旋转
truck: 横移
truck-left: 左移
truck-right: 右移
pedestal: 升降
pedestal-up: 升
pedestal-down: 降
dolly: 推拉
dolly-in: 推
dolly-out: 拉
zoom: 变焦
zoom-in: 变焦推近
zoom-out: 变焦拉远
arc: 环绕
follow: 跟随
dynamic: 强运镜
center: 中心构图
thirds: 三分法
horizontal: 水平构图
vertical: 垂直构图
symmetric: 对称构图
framing: 框架构图
scattered: 散点构图
leading-lines: 引导线
diagonal: 对角线构图
oblique: 斜线构图
triangular: 三角构图
depth-of-field: 景深构图
shallow: 浅景深
deep: 深景深
rack: 移焦
red: 红
orange: 橙
yellow: 黄
green: 绿
cyan: 青
blue: 蓝
purple: 紫
magenta: 品红
pink: 粉
brown: 棕
white: 白
monochrome: 黑白
warm: 暖色调
cool: 冷色调
mixed: 冷暖混合
high-saturation: 高饱和
medium-saturation: 中饱和
low-saturation: 低饱和
