# MEV-Eval's four metrics, as people are asked them. The anchors of `btc` are its scorecard's.
- id: eea
  protocol: mev
  kind: yes-no
  name: {en: Events, zh: 事件}
  question:
    en: >-
      Does each event happen, at any point? Say yes only if you see the action itself, with its main
      subject or object.
    zh: 下面每件事发生了吗？不论早晚，只有看得到动作本身和它的主要人物或物体，才选“是”。
- id: eoa
  protocol: mev
  kind: order
  name: {en: Order, zh: 顺序}
  question:
    en: Put the events that happen in the order in which they begin in the video.
    zh: 把发生了的事件，按它们在视频里开始的先后排好。
- id: tga
  protocol: mev
  kind: yes-no
  name: {en: Timing, zh: 时机}
  question:
    en: Does each stretch of the video mostly show its own event?
    zh: 下面每个时间段里，画面是不是大部分都在表现对应的事件？
- id: btc
  protocol: mev
  kind: grade
  name: {en: Transitions, zh: 过渡}
  question:
    en: >-
      How well does each event lead into the next? Weigh the sense of the change, who and what is
      there, the state of objects, the place and the camera.
    zh: 前一件事接到后一件事，接得怎么样？请看变化是否合理，人和物、物体的状态、地点和镜头是否接得上。
