"""Film genres, and a guess at a clip's. FilmBench's own list of 20 was not available."""

from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.viewing import Viewing

GUESSED = "genre-guessed"
"""The tag of a script whose genre no person gave."""

GENRES = {
    "Action": "动作",
    "Adventure": "冒险",
    "Animation": "动画",
    "Biography": "传记",
    "Comedy": "喜剧",
    "Crime": "犯罪",
    "Disaster": "灾难",
    "Documentary": "纪录",
    "Drama": "剧情",
    "Family": "家庭",
    "Fantasy": "奇幻",
    "History": "历史",
    "Horror": "恐怖",
    "Martial Arts": "武侠",
    "Musical": "歌舞",
    "Mystery": "悬疑",
    "Romance": "爱情",
    "Sci-Fi": "科幻",
    "War": "战争",
    "Western": "西部",
}


def guess_genre(viewing: Viewing) -> str:
    """From the frames alone, so it tells animation or science fiction better than comedy."""
    phrases = phrase_meanings(viewing.memo, [f"a film still, genre: {name}" for name in GENRES])
    regions = [(picture, WHOLE) for shot in viewing.shots for picture in shot.pictures]
    fit = picture_meanings(viewing.memo, regions).mean(axis=0) @ phrases.T
    return list(GENRES)[int(fit.argmax())]
