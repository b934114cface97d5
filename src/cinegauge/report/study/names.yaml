# The names of what people annotate, on their pages and in the results.
take: {en: Take, zh: 片段}
person: {en: Person, zh: 标注者}
people: {en: People, zh: 标注者}
accepted: {en: Agreed boundaries, zh: 达成一致的边界}
disputes: {en: Disputed marks, zh: 有分歧的标记}

# An event's fields
caption: {en: Event caption, zh: 事件描述}
camera_motion_label: {en: Camera labels, zh: 运镜标签}
camera_motion_desc: {en: Camera description, zh: 运镜描述}
has_camera_motion: {en: The camera moves, zh: 镜头有运动}
has_appearance: {en: A subject appears, zh: 有主体出现}
has_disappearance: {en: A subject disappears, zh: 有主体消失}
is_multi_person: {en: Several people, zh: 有多个人}
has_environmental_change: {en: The surroundings change, zh: 环境有变化}
has_lighting_change: {en: The light changes, zh: 光线有变化}
has_animal: {en: An animal, zh: 有动物}
has_cooking: {en: Cooking, zh: 烹饪}
has_sports: {en: Sport, zh: 运动}
has_travel: {en: Travel, zh: 旅行}
has_child: {en: A child, zh: 有儿童}

# A take's
short_caption: {en: Short caption (about 20 words), zh: 短描述（约 20 词）}
middle_caption: {en: Middle caption (about 80 words), zh: 中描述（约 80 词）}
long_caption: {en: Long caption (about 200 words), zh: 长描述（约 200 词）}
background: {en: Background, zh: 背景}
theme: {en: Theme, zh: 主题}
style: {en: Style, zh: 风格}
shot_type: {en: Shot type, zh: 景别与机位}
camera_movement: {en: Camera movement, zh: 整体运镜}
lighting: {en: Lighting, zh: 光线}
atmosphere: {en: Atmosphere, zh: 氛围}
subject_profile: {en: Subject, zh: 主体特征}

# A shot's
text: {en: The shot's text, zh: 镜头文字}
scale: {en: Shot scale, zh: 景别}
angle: {en: Angle, zh: 角度}
camera: {en: Camera labels, zh: 运镜标签}
composition: {en: Composition, zh: 构图}
color: {en: Colour, zh: 色彩}
focus: {en: Focus, zh: 焦点}
