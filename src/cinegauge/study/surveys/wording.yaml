# What a kit's questionnaire says. No line may begin with a number, which would start a question.
title: {en: Comparing videos, zh: 视频比较}
instructions:
  en: >-
    You will compare short videos that were made from the same script. For each story, read the
    script and play every video to its end. Then answer each question by putting all the videos in
    order, with the best first. No two can share a place. The letters are dealt anew for each story,
    and say nothing of where a video came from. The code before a question is for our records.
  zh: >-
    接下来要请你比较几段按同一剧本制作的短片。每到一个故事，先读剧本，把每段视频播放到结尾，再逐题给全部视频排出先后，最好的放在最前面，不能并列。字母在每个故事里都会重新分配，与视频的来源无关。题目前的编码仅供整理数据，不必理会。
consent: {en: "Consent: {text}", zh: "知情同意：{text}"}
our_consent:
  en: >-
    Taking part is your choice, and you may stop at any time by closing this page. Your rankings and
    the time you took will be used for research, and may be published without your name. This survey
    service may also record your network address, which is left out of the analysis.
  zh: >-
    是否参加由你决定，随时关闭页面即可退出。你给出的排序和作答用时将用于研究，并可能以不具名的形式发表。问卷平台可能另外记录你的网络地址，分析时不会使用。
agree: {en: I agree to take part, zh: 我同意参加}
heading: {en: "Story {number} of {count}", zh: "故事 {number}（共 {count} 个）"}
story: {en: "The story: {text}", zh: "故事梗概：{text}"}
shot: {en: "Shot {number}: {text}", zh: "镜头 {number}：{text}"}
event: {en: "Event {number}: {text}", zh: "事件 {number}：{text}"}
reference: {en: "Reference picture of {slot}: {file}", zh: "参考图（{slot}）：{file}"}
option: {en: "Video {letter}", zh: "视频{letter}"}
video: {en: "Video {letter}: {file}", zh: "视频{letter}：{file}"}
question: {en: "{name}: {text}", zh: "{name}：{text}"}
characters: {en: " The characters: {names}.", zh: "要看的角色：{names}。"}
between: {en: "; ", zh: ；}
order: {en: " Put the best first.", zh: 最好的排在最前。}
