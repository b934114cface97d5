# The ways of making a picture that are told apart, each as SigLIP 2 is asked about it.
media:
  live action: [a photograph, a frame from a live-action film]
  3D animation: [a frame from a 3D animated film, a 3D computer render]
  2D cartoon: [a frame from a flat 2D cartoon]
  anime: [a frame from a Japanese anime]
  stop motion: [a frame from a claymation stop-motion film]
  watercolour: [a watercolor painting, a children's picture book illustration]
  oil painting: [an oil painting]
  ink wash: [a Chinese ink wash painting]
  line drawing: [a pencil sketch, a comic book drawing]
  pixel art: [pixel art]
# The words that ask for a style, the most particular first, and the media that answer them.
# A painting or a comic can be a thing in the story, so those count only when called a style.
requests:
  - words: '\bpixel[ -]art\b|\b8-bit style|像素(?:风|画|艺术)'
    media: [pixel art]
  - words: '\bclaymation\b|\bstop[ -]motion\b|\bclay (?:animation|style)|[黏粘]土(?:动画|风)|定格动画'
    media: [stop motion]
  - words: '\bink[ -]wash\b|水墨(?:画?风|动画|质感)'
    media: [ink wash, watercolour]
  - words: '\b(?:water-?colou?r|(?:story|picture)[ -]?book)(?: painting| illustration)?[ -](?:style|animation|look)|\bin water-?colou?r\b(?! pa)|(?:水彩画?|绘本)(?:风|动画|质感)'
    media: [watercolour]
  - words: '\boil[ -]painting[ -](?:style|look|animation)|\bstyle of (?:an oil painting|van gogh|monet)|油画(?:风|质感)'
    media: [oil painting]
  - words: '\b(?:sketch|comic(?:[ -]book)?|line[ -]art)[ -]style|(?:素描|线稿|美漫)风'
    media: [line drawing]
  - words: '\banime\b|\bghibli\b|\bmanga[ -]style|日漫|动漫|二次元|吉卜力|宫崎骏'
    media: [anime]
  - words: '\b(?:3d|cgi?)[ -](?:animat|render|cartoon|style)|\bpixar\b|(?:3d|三维) ?(?:动画|渲染|卡通)|皮克斯'
    media: [3D animation]
  - words: '\b(?:2d|hand-drawn)[ -](?:animat|cartoon|style)|(?:2d|二维|手绘) ?(?:动画|卡通|风)'
    media: [2D cartoon, anime, watercolour, line drawing]
  - words: '\bcartoon(?:ish|y)?\b|\banimation\b|\banimated (?:style|film|short|movie|story|scene)|卡通|动画'
    media: [3D animation, 2D cartoon, anime, stop motion, watercolour]
  - words: '\bphoto-?realistic\b|\blive[ -]action\b|\b(?:realistic|documentary)[ -](?:style|footage)|写实|真人|实拍|纪录片'
    media: [live action]
# What makes such a word a refusal, or a thing in the story.
not_after:
  - '\b(?:no|not|non|never|without|avoid\w*)[ -](?:(?:an?|any|too|in|like) )*(?:[\w-]+ n?or )?'
  - '(?:不要|不是|不用|非|避免|禁止|杜绝|拒绝)(?:使用|出现|任何)?(?:[^，。；]{1,4}[或和、])?'
  - '\b(?:watch|read|draw|wear|hold)(?:e?s|ing|ed)? (?:(?:an?|the|some|his|her|their) )?(?:\w+ )?'
  - '(?:[观收在]看|看着|播放|印着|印有|穿着)[^，。；]{0,3}'
not_before:
  - '\w* (?:t-shirt|shirt|poster|sticker|figurine|toy|convention|fan|on (?:the |a )?(?:tv|television))'
  - '(?:图案|海报|贴纸|手办|玩具|展)'
