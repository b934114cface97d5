# The toy Wan starts from random weights, so all of it is learnt.
learn: whole
frames: 49
height: 32
width: 32
frame_rate: 6
text_length: 28
steps: 4000
batch_size: 32
learning_rate: 2e-3
warmup_steps: 100
cooldown: 0.5
weight_decay: 0.01
checkpoint_every: 500
