# What the pages for marking and correcting say. The fields' names are in report/study/names.yaml.
title_annotation: {en: Annotating short videos, zh: 短视频标注}

# Consent
task_boundaries:
  en: >-
    You will watch videos that have no cuts, one at a time, and mark each moment at which one event
    ends and the next begins. The page says what counts as an event.
  zh: 你会逐段观看一镜到底的视频，并标出每一个“上一件事结束、下一件事开始”的时刻。页面上会说明什么算一个事件。
task_corrections:
  en: >-
    A computer program has described some videos, and it makes mistakes. You will watch them one at
    a time, and put right its captions and its labels of the camera's movement.
  zh: 计算机程序为一些视频写了描述，其中难免有错。你会逐段观看这些视频，并改正其中的文字和运镜标签。
task_drafts:
  en: >-
    A computer program has drafted the scripts of some videos, shot by shot, and it makes mistakes.
    You will watch them one at a time, and put right what each shot's text says.
  zh: 计算机程序为一些视频逐镜头起草了剧本，其中难免有错。你会逐段观看这些视频，并改正每个镜头的文字。
any_number:
  en: Allow about {minutes} min for a video. Do as many as you like, and stop or come back at any time.
  zh: 每段视频大约需要 {minutes} 分钟。做多少段由你决定，可以随时停下，之后再回来。
so_many:
  en: "Videos: {count}, at about {minutes} min each. You can close the page and come back later."
  zh: 共 {count} 段视频，每段大约需要 {minutes} 分钟。中途可以关掉页面，之后回来接着做。
alone:
  en: Two other people mark each video too. You will not see their marks, so please do not confer.
  zh: 每段视频另有两人标注。你看不到他们的标记，也请不要互相商量。
piece_flashing:
  en: A video can flicker or flash. Do not take part if that may harm you.
  zh: 视频可能有闪烁画面。如果你对闪光敏感，请不要参加。
play_first:
  en: You can send a video's answer once you have played it through. An answer that is sent is final.
  zh: 视频完整播放之后才能提交。提交后不能修改。

# Every sheet
video_number: {en: "Video {number}", zh: "第 {number} 段视频"}
video_number_of: {en: "Video {number} of {count}", zh: "视频 {number}/{count}"}
stop: {en: Stop for now, zh: 先做到这里}
piece_to_watch: {en: Play the video through once before you send., zh: 提交前请把视频完整播放一遍。}
piece_skipped:
  en: Part of the video was skipped. Please play it again from the start.
  zh: 视频有一部分被跳过了，请从头再播放一遍。
piece_unplayable:
  en: The video could not be played. Check your connection, and reload the page.
  zh: 视频无法播放。请检查网络，然后刷新页面。
piece_opened: {en: Played through. Send when you are ready., zh: 已完整播放，做好后即可提交。}

# The player
timeline: {en: Timeline, zh: 时间轴}
play: {en: Play or pause, zh: 播放或暂停}
frame_back: {en: One frame back, zh: 后退一帧}
frame_on: {en: One frame on, zh: 前进一帧}
second_back: {en: One second back, zh: 后退一秒}
second_on: {en: One second on, zh: 前进一秒}
second: {en: 1 s, zh: 1 秒}
speed: {en: Speed, zh: 播放速度}
position: {en: "[seconds] s · frame [frame]", zh: "[seconds] 秒 · 第 [frame] 帧"}
seconds: {en: "{time:.2f} s", zh: "{time:.2f} 秒"}
player_keys:
  en: "Keys: Space plays, ← and → step a frame, or a second with Shift, and S changes the speed."
  zh: 快捷键：空格播放，← 和 → 逐帧移动，按住 Shift 则移动一秒，S 切换速度。

# Marking
where: {en: "Where does a new event begin?", zh: 新的事件从哪里开始？}
how_to_mark:
  en: Stop on the first frame of each new event, and mark it. Drag a mark to move it.
  zh: 停在每个新事件的第一帧上，然后标记。拖动标记可以移动它。
marking_keys:
  en: M marks, Delete removes, [ and ] move a mark by a frame, and ↑ and ↓ go from mark to mark.
  zh: M 标记，Delete 删除，[ 和 ] 把标记移动一帧，↑ 和 ↓ 在标记之间跳转。
add_mark: {en: Mark this frame, zh: 标记这一帧}
remove_mark: {en: Remove the mark, zh: 删除标记}
mark_earlier: {en: Move the mark a frame earlier, zh: 把标记前移一帧}
mark_later: {en: Move the mark a frame later, zh: 把标记后移一帧}
no_boundary: {en: "No boundary: the whole video is one event.", zh: 没有边界：整段视频只有一个事件。}
to_mark: {en: "Mark a boundary, or say that there is none.", zh: 请标记边界，或者勾选“没有边界”。}
what_is_event: {en: "What is an event?", zh: 什么是一个事件？}
event_is:
  en: >-
    One small purpose, carried out with one set of things, that a short phrase can name: “pours the
    tea”. Events follow one another and never overlap.
  zh: 围绕一个小目的、摆弄同一组东西、用一个短语就能说清的一段动作，比如“倒茶”。事件前后相接，互不重叠。
begins_when: {en: A new one begins when, zh: 以下情况算新事件}
begins_purpose: {en: "the person sets about something else,", zh: 人物转而去做另一件事；}
begins_object: {en: "takes up other things, or moves to a place with another use,", zh: 换了手里的东西，或到了另有用途的地方；}
begins_result: {en: "has reached the result, or clearly pauses.", zh: 事情做成了，或出现明显的停顿。}
keep_whole: {en: Do not split, zh: 以下情况不要拆开}
merge_chain:
  en: An unbroken chain. Reaching for a pen and writing with it is one event.
  zh: 一气呵成的连贯动作。伸手拿笔、接着写字，是一个事件。
merge_together:
  en: Actions that work together. Holding a bowl while stirring it is one event.
  zh: 相互配合的动作。一手扶碗、一手搅拌，是一个事件。
merge_camera:
  en: A move of the camera alone. That it follows someone starts no event.
  zh: 只是镜头在动。镜头跟随人物，不算新事件。
merge_speech:
  en: Gestures during speech. They are part of the speaking.
  zh: 说话时的手势。它们属于“说话”这件事。

# Correcting
how_to_correct:
  en: >-
    Change what is wrong or missing, and leave what is right. Whatever you leave counts as checked.
    Write in the draft's language.
  zh: 改正错误或遗漏之处，正确的保持原样。未改动的内容视为已核对。请使用与草稿相同的语言。
keep_slots:
  en: A name such as @role1 ties the text to its picture. Keep it, unless that thing is not in the shot.
  zh: “@role1”这类名字把文字和参考图对应起来。除非镜头里没有它，否则请保留。
whole_take: {en: The whole video, zh: 整段视频}
event_has: {en: In this event, zh: 这个事件中}
restore: {en: Undo, zh: 还原}
moves_guide: {en: Telling camera moves apart, zh: 怎样区分运镜}
moves_turn:
  en: >-
    Pan, tilt and roll turn the camera where it stands, so near and far things slide together.
  zh: 摇（左右、上下）和旋转时机位不动，远近景物一起移动。
moves_travel:
  en: >-
    Truck (sideways), pedestal (up or down) and dolly (in or out) carry it along, so near things
    pass faster than far ones. A zoom enlarges all alike.
  zh: 移（左右）、升降和推拉时机位在动，近处景物比远处移动得快。变焦则把整个画面等比例缩放。
moves_direction:
  en: "Directions are the camera's own: in a pan to the left, the picture slides to the right."
  zh: 方向以摄影机为准：左摇时，画面向右滑动。
still_fits:
  en: You changed the camera's move. Reword its description, or tick here if it still fits.
  zh: 你改动了运镜。请相应修改运镜描述；如果原描述仍然适用，请在此勾选。
to_mend: {en: "Fields that still need you: [count]", zh: "还有 [count] 处需要处理"}
changes: {en: "Fields changed: [count]", zh: "已改动 [count] 处"}

# The end
you_did: {en: "Videos that you have done: {count}. All are saved.", zh: "你已完成 {count} 段视频，全部已保存。"}
nothing_left:
  en: There is nothing more for you just now.
  zh: 目前没有更多需要你处理的视频了。
go_on: {en: Go on with another video, zh: 继续做下一段}

# The owner's pages
marking_headway:
  en: "Takes finished: {finished}. With disputes to settle: {disputed}. Still to be marked: {open}."
  zh: 已完成 {finished} 段，{disputed} 段有分歧待裁定，{open} 段尚待标注。
correcting_headway:
  en: "Videos finished: {finished}. Still to be corrected: {open}."
  zh: 已完成 {finished} 段，{open} 段尚待校对。
settle: {en: Settle disputes, zh: 裁定分歧}
queue: {en: Waiting for you, zh: 待你裁定}
settled: {en: Settled, zh: 已裁定}
takes_waiting: {en: "Takes waiting: {count}", zh: "待裁定 {count} 段"}
answered: {en: Videos done, zh: 已完成视频}
how_to_settle:
  en: >-
    Where two people marked within half a second, the boundary stands. Nobody seconded the marks
    below. Look at each, and say whether a new event begins there.
  zh: 两人的标记相差不超过半秒，该边界即成立。下列标记无人附议，请逐个查看，判断那里是否有新事件开始。
marked_by: {en: "Marked by {name} alone", zh: "仅 {name} 标记"}
keep: {en: A boundary, zh: 是边界}
dismiss: {en: Not a boundary, zh: 不是边界}
outcome: {en: Result, zh: 结果}
save_ruling: {en: Save and go on, zh: 保存并继续}
