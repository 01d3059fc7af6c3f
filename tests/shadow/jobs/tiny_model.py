"""Write a checkpoint of a two-layer Qwen3 with random weights to a folder. It needs no network."""

import string
import sys

import torch
from tokenizers import Tokenizer, decoders, models
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM

words = ["<pad>", "</s>", *string.ascii_letters, " ", *map(str, range(448))]
tokenizer = Tokenizer(models.BPE({word: index for index, word in enumerate(words)}, []))
tokenizer.decoder = decoders.Fuse()
special = {"pad_token": "<pad>", "eos_token": "</s>"}
PreTrainedTokenizerFast(tokenizer_object=tokenizer, **special).save_pretrained(sys.argv[1])
sizes = {"hidden_size": 128, "intermediate_size": 384, "head_dim": 32, "vocab_size": len(words)}
heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
config = Qwen3Config(num_hidden_layers=2, pad_token_id=0, eos_token_id=1, **sizes, **heads)
torch.manual_seed(0)
Qwen3ForCausalLM(config).save_pretrained(sys.argv[1])
