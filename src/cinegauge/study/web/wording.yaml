# What the pages say. The questions are the study's own: see ranking.yaml and checklist.yaml.
title: {en: A study of short films, zh: 短片评价研究}
other_language: {en: 中文, zh: English}
comma: {en: "; ", zh: ；}

# Consent
task_ranking:
  en: >-
    You will read a short script, watch several videos that were made from it, and put them in order
    from best to worst, once for each question. No two videos can share a place.
  zh: 你会先读一个简短的剧本，再看几段据此制作的视频，然后就每个问题把它们从最好排到最差。名次不能并列。
task_rating:
  en: >-
    You will read a short script and watch videos that were made from it, one at a time. After each
    you grade it from 1 to 5 on a list of questions. Every grade is described.
  zh: 你会先读一个简短的剧本，再逐段观看据此制作的视频。每看完一段，就按一组问题给它打 1 到 5 分。每个分数都附有说明。
task_checklist:
  en: >-
    You will read a list of events and watch videos that were made from it, one at a time. After
    each you say which events happened, in what order, and how well they join.
  zh: 你会先读一串事件，再逐段观看据此制作的视频。每看完一段，请回答哪些事发生了、先后如何、衔接得好不好。
length:
  en: "Stories: {stories}. Allow about {minutes} min. You can close the page and come back later."
  zh: 共 {stories} 个故事，大约需要 {minutes} 分钟。中途可以关掉页面，之后回来接着做。
blind:
  en: >-
    Computer programs made the videos. You are not told which made which, and the letters are
    shuffled for each story, so go only by what is on the screen.
  zh: 视频由计算机程序生成。我们不会告诉你哪段出自哪个程序，字母在每个故事里也会重新打乱，所以请只凭眼前的画面作判断。
watch_first:
  en: The questions open once you have played each video through. An answer that is sent is final.
  zh: 每段视频都完整播放之后才能作答。答案提交后不能修改。
sound: {en: "Some videos have sound, so please turn yours on.", zh: 部分视频有声音，请打开声音。}
has_checks:
  en: Some short pages check that you are paying attention.
  zh: 其间会穿插简短的页面，用来确认你在认真观看。
flashing:
  en: Generated video can flicker or flash. Do not take part if that may harm you.
  zh: 生成的视频可能有闪烁画面。如果你对闪光敏感，请不要参加。
consent: {en: Your consent, zh: 知情同意}
consent_text:
  en: >-
    Taking part is your choice, and you may stop at any time. The study keeps your answers, when you
    gave them, and the invitation or Prolific ids in your link, if there are any. It does not keep
    your IP address. Cookies remember your place and your language. The results may be published,
    with nothing that identifies you.
  zh: >-
    参加与否完全自愿，你可以随时停止。本研究会保存你的答案、作答时间，以及链接中的邀请码或 Prolific
    编号（如有），不保存你的 IP 地址。Cookie 只用来记住你的进度和语言。研究结果可能公开发表，其中不含能认出你的信息。
agree: {en: "I have read this, and agree to take part.", zh: 我已读过以上内容，同意参加。}
begin: {en: Begin, zh: 开始}

# A sheet
story_of: {en: "Story {number} of {count}", zh: "故事 {number}/{count}"}
video_of: {en: "video {number} of {count}", zh: "视频 {number}/{count}"}
check: {en: A quick check, zh: 小测验}
progress: {en: Progress, zh: 进度}
video: {en: "Video {letter}", zh: "视频 {letter}"}
watched: {en: watched, zh: 已看完}
side_by_side: {en: Side by side, zh: 并排显示}
script: {en: The script, zh: 剧本}
shot: {en: "Shot {number}", zh: "镜头 {number}"}
event: {en: "Event {number}", zh: "事件 {number}"}
passage: {en: "Event {first} into event {second}", zh: "从事件 {first} 到事件 {second}"}
stretch: {en: "{start:.1f} to {end:.1f} s", zh: "{start:.1f} 至 {end:.1f} 秒"}
characters: {en: "Characters: {names}", zh: "角色：{names}"}
shots: {en: "Shots to look at: {numbers}", zh: "请看镜头：{numbers}"}
reference: {en: "Reference: {slot}", zh: "参考图：{slot}"}
how_to_rank:
  en: >-
    Under each question, tap the small pictures in order, best first, or drag them into place. Tap
    one again to take it back.
  zh: 在每道题下，从最好的开始依次点选小图，或把它拖到名次上。再点一次即可撤回。
how_by_keys:
  en: >-
    By keyboard: type the letters in order, or give the selected video a number. The arrow keys move
    it, and Backspace takes it back.
  zh: 用键盘：依次输入字母，或按数字键给选中的视频定名次。方向键可以移动，退格键撤回。
best: {en: best, zh: 最好}
worst: {en: worst, zh: 最差}
first: {en: first, zh: 最先}
last: {en: last, zh: 最后}
"yes": {en: "Yes", zh: 是}
"no": {en: "No", zh: 否}
na: {en: N/A, zh: 不适用}
na_means:
  en: The question does not arise. If something that was asked for is missing, give a 1 instead.
  zh: 这个问题无从谈起。如果是剧本要求了而视频里没有，请打 1 分。
clear: {en: Clear, zh: 清空}
send: {en: Send and go on, zh: 提交并继续}
needs_script: {en: This page needs JavaScript., zh: 本页面需要启用 JavaScript。}

# Said by the page's script, which fills in what stands in brackets
to_watch:
  en: "To open the questions, play through: [letters]"
  zh: 完整播放后才能作答，还剩：[letters]
skipped:
  en: Part of video [letter] was skipped. Please play it again from the start.
  zh: 视频 [letter] 有一部分被跳过了，请从头再播放一遍。
unplayable:
  en: Video [letter] could not be played. Check your connection, and reload the page.
  zh: 视频 [letter] 无法播放。请检查网络，然后刷新页面。
opened: {en: The questions are open., zh: 现在可以作答了。}
to_answer: {en: "Questions left: [count]", zh: "还有 [count] 题未答"}
placed: {en: "[name], place [place]", zh: "[name]，第 [place] 位"}
unplaced: {en: "[name], not placed", zh: "[name]，未排"}
sending: {en: Saving…, zh: 正在保存…}
unreachable:
  en: The server does not answer. Nothing is lost, and this page will keep trying.
  zh: 暂时连不上服务器。你的作答没有丢失，页面会继续重试。
refused:
  en: The server did not accept this. Please reload the page.
  zh: 服务器没有接受这次提交，请刷新页面。

# The end
thanks: {en: Thank you, zh: 谢谢你}
saved: {en: All your answers are saved., zh: 你的答案已全部保存。}
your_number:
  en: If you write to the people who run this study, quote {name}.
  zh: 如需联系研究者，请注明你的编号 {name}。
complete: {en: Confirm that you have finished, zh: 确认已完成}
bad_link:
  en: This link is not valid. Please open it again from your invitation, or from Prolific.
  zh: 这个链接无效。请从邀请信或 Prolific 重新打开。
no_cookie:
  en: This study needs a cookie to keep your place. Please allow cookies, and open your link again.
  zh: 本研究需要用 Cookie 记住你的进度。请允许 Cookie，然后重新打开链接。
invitation_only:
  en: This study is by invitation. Please use the link that you were sent.
  zh: 本研究仅限受邀者参加。请使用发给你的链接。
begun_elsewhere:
  en: >-
    This Prolific id has already begun the study. Please go on in the browser in which you began, or
    by the link with which you began.
  zh: 这个 Prolific 编号已经开始作答。请回到最初使用的浏览器，或用最初的链接继续。

# The owner's page
raters_finished:
  en: "Raters: {begun}. Finished: {finished}. Flagged: {flagged}."
  zh: 评分者 {begun} 人，已完成 {finished} 人，被标记 {flagged} 人。
results: {en: Results so far, zh: 当前结果}
stories: {en: Stories, zh: 故事}
story: {en: Story, zh: 故事}
raters: {en: Raters, zh: 评分者}
rater: {en: Rater, zh: 评分者}
source: {en: Source, zh: 来源}
finished: {en: Finished, zh: 已完成}
flags: {en: Flags, zh: 标记}
invitations: {en: Invitations, zh: 邀请}
invitations_help:
  en: Copy each link for one person. Opening it yourself does no harm until you consent.
  zh: 每个链接只发给一个人。只要不点同意，自己打开看看没有影响。
unused: {en: not yet used, zh: 尚未使用}
