# The dimensions on which people rank. A user's own file has this form: see docs/studies.md.
- id: prompt_alignment
  protocol: story
  name: {en: Prompt alignment, zh: 提示词一致性}
  question:
    en: >-
      Which video comes closest to the script? Look for the events, characters, actions, things,
      feelings, places and camera work that it asks for.
    zh: 哪段视频最贴近剧本？请对照剧本，看它要的情节、人物、动作、道具、情感、地点和镜头处理有没有拍出来。
- id: narrative
  protocol: story
  name: {en: Narrative, zh: 叙事推进}
  question:
    en: >-
      Which video tells the story best? Events should come in order, each moment should follow from
      the last, and nothing should jolt within a shot or between two.
    zh: 哪段视频把故事讲得最顺？事情应当先后有序、前后相承，镜头内部和切换之处都不该让人觉得断了。
- id: character_consistency
  protocol: story
  names_characters: true
  name: {en: Character consistency, zh: 角色一致性}
  question:
    en: >-
      In which video do the characters stay most themselves from start to end? Watch the face,
      build, clothes and colours, and who plays which part.
    zh: 哪段视频里的角色从头到尾最像同一位？请留意长相、身形、穿戴和颜色，以及谁演谁有没有乱。
- id: style_consistency
  protocol: story
  name: {en: Style consistency, zh: 风格一致性}
  question:
    en: >-
      Which video holds best to one look, and to the style that the script asks for, if it asks for
      one? Think of how it is drawn or shot, and of its palette, light and detail.
    zh: 哪段视频的画风最能一以贯之？如果剧本指定了风格，也看是否照做。可从画法或拍法、用色、用光和精细程度来判断。
- id: aesthetics
  protocol: story
  name: {en: Aesthetics, zh: 美学质量}
  question:
    en: >-
      Which video looks best, whatever the script says? A good picture is clear, well composed, well
      lit and steady, with no visible defect.
    zh: 撇开剧本不谈，哪段视频最好看？好的画面清楚、稳定，构图和用光讲究，看不出瑕疵。
