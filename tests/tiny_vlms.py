"""Image-text models of a few thousand random weights, saved as the real ones are."""

import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

_WORDS = ["[UNK]", "yes", "no", "Yes", "No", "User", "Assistant", "action", "begin", "?", ":"]
_TEMPLATE = (
    "User:{% for part in messages[0].content %}{{ part.text or 'PICTURE' }}{% endfor %} Assistant:"
)
_LAYERS = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
_TEXT = {**_LAYERS, "num_attention_heads": 2, "num_key_value_heads": 2, "vocab_size": 32}
_LIVELY = {"initializer_range": 0.15}  # With the usual 0.02 the answer hardly depends on the input.


def _tokenizer(*specials):
    words = Tokenizer(models.WordLevel({word: n for n, word in enumerate(_WORDS)}, "[UNK]"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.add_special_tokens(list(specials))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=words, unk_token="[UNK]")


def _saved(folder, config, processor):
    torch.manual_seed(0)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder


def smolvlm(folder):
    tokenizer = _tokenizer("<image>", "<fake_token_around_image>", "<global-img>")
    config = transformers.SmolVLMConfig(
        vision_config={
            **_LAYERS,
            **_LIVELY,
            "num_attention_heads": 2,
            "image_size": 64,
            "patch_size": 8,
        },
        text_config={**_TEXT, **_LIVELY, "model_type": "llama", "pad_token_id": 0},
        image_token_id=tokenizer.convert_tokens_to_ids("<image>"),
        pad_token_id=0,
        scale_factor=2,
    )
    processor = transformers.SmolVLMProcessor(
        transformers.SmolVLMImageProcessor(),
        tokenizer,
        transformers.SmolVLMVideoProcessor(),
        chat_template=_TEMPLATE.replace("PICTURE", "<image>"),
    )
    return _saved(folder, config, processor)


def qwen3_vl(folder):
    marks = {
        "vision_start_token_id": "<|vision_start|>",
        "image_token_id": "<|image_pad|>",
        "vision_end_token_id": "<|vision_end|>",
    }
    tokenizer = _tokenizer(*marks.values(), "<|video_pad|>")
    rope = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [4, 2, 2]}
    config = transformers.Qwen3VLConfig(
        vision_config={
            **{"depth": 2, "hidden_size": 32, "intermediate_size": 64, "num_heads": 2},
            **{"out_hidden_size": 32, "deepstack_visual_indexes": [0]},
        },
        text_config={**_TEXT, **_LIVELY, "head_dim": 16, "rope_parameters": rope},
        **{name: tokenizer.convert_tokens_to_ids(mark) for name, mark in marks.items()},
    )
    processor = transformers.Qwen3VLProcessor(
        transformers.Qwen2VLImageProcessor(patch_size=16),
        tokenizer,
        transformers.Qwen3VLVideoProcessor(),
        chat_template=_TEMPLATE.replace("PICTURE", "".join(marks.values())),
    )
    return _saved(folder, config, processor)
