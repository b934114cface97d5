# Written by benchmarks/trust.py. docs/figures.md has the method.
filmbench.action:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 4.2 (n = 6); container 0.0 (n = 6); doubled-rate
    4.2 (n = 6); enlarged 4.2 (n = 6); letterbox 4.2 (n = 6).'
  standing: caught 6 of 6 faults; moves with harmless changes
filmbench.aesthetic_quality:
  evidence:
  - 'People: Spearman over clips, 0.24 (-0.16 to 0.57), n = 48, against the prompt alone 0.44. Pairs in
    order, within a prompt, 0.57 (0.45 to 0.70), n = 63, against chance 0.50.'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: 'weak: Spearman 0.24 with people'
filmbench.audio_sync:
  evidence: []
  standing: 'misses sound-shifted: no score on any of 5 videos'
filmbench.camera_movement:
  evidence:
  - 'Faults that lowered raw: mirrored 4 of 4 (4 on value).'
  - 'Mean move of value for a harmless change: re-encoded 6.2 (n = 4); doubled-rate 0.0 (n = 4); enlarged
    0.0 (n = 4); letterbox 0.0 (n = 4).'
  standing: caught 4 of 4 faults; moves with harmless changes
filmbench.character_appearance:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: not validated
filmbench.character_count:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 6.2 (n = 4); container 0.0 (n = 4); doubled-rate
    0.0 (n = 4); enlarged 0.0 (n = 4); letterbox 0.0 (n = 4).'
  standing: not validated; moves with harmless changes
filmbench.costume_consistency:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 4.2 (n = 6); container 0.0 (n = 6); doubled-rate
    4.2 (n = 6); enlarged 4.2 (n = 6); letterbox 8.3 (n = 6).'
  standing: not validated; moves with harmless changes
filmbench.dialogue:
  evidence:
  - 'Faults that lowered raw: sound-noise 4 of 4 (4 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 5).'
  standing: caught 4 of 4 faults
filmbench.dialogue_clarity:
  evidence:
  - 'Faults that lowered raw: sound-noise 4 of 4 (4 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 5).'
  standing: caught 4 of 4 faults
filmbench.editing_fluency:
  evidence:
  - 'Faults that lowered raw: dropped 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: caught 6 of 6 faults
filmbench.event_logic:
  evidence:
  - 'Faults that lowered raw: reversed 6 of 6 (6 on value); shuffled 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: caught 12 of 12 faults
filmbench.identity_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 4.2 (n = 6).'
  standing: caught 6 of 6 faults; moves with harmless changes
filmbench.instruction_following:
  evidence:
  - 'People: Spearman over clips, 0.67 (0.39 to 0.83), n = 48, against the prompt alone 0.27. Pairs in
    order, within a prompt, 0.76 (0.64 to 0.89), n = 55, against chance 0.50.'
  - 'Faults that lowered raw: wrong-prompt 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 2.1 (n = 6); container 0.0 (n = 6); doubled-rate
    2.1 (n = 6); enlarged 2.8 (n = 6); letterbox 1.0 (n = 6).'
  standing: Spearman 0.67 with people; caught 6 of 6 faults; moves with harmless changes
filmbench.lighting:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: not validated
filmbench.look_continuity:
  evidence:
  - 'Faults that lowered raw: colour-jump 6 of 6 (5 on value).'
  - 'Mean move of value for a harmless change: re-encoded 4.2 (n = 6); container 0.0 (n = 6); doubled-rate
    8.3 (n = 6); enlarged 4.2 (n = 6); letterbox 4.2 (n = 6).'
  standing: caught 6 of 6 faults; moves with harmless changes
filmbench.overall:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 1.2 (n = 6); container 0.0 (n = 6); doubled-rate
    1.5 (n = 6); enlarged 1.5 (n = 6); letterbox 0.3 (n = 6).'
  standing: caught 6 of 6 faults
filmbench.setting:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    4.2 (n = 6); enlarged 4.2 (n = 6); letterbox 0.0 (n = 6).'
  standing: not validated; moves with harmless changes
filmbench.sharpness:
  evidence:
  - 'Faults that lowered raw: blur 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: caught 6 of 6 faults
filmbench.sound_fidelity:
  evidence:
  - 'Faults that lowered raw: sound-noise 5 of 5 (5 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 5).'
  standing: caught 5 of 5 faults
filmbench.spatial_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 5 of 6 (5 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.0 (n = 6); container 0.0 (n = 6); doubled-rate
    0.0 (n = 6); enlarged 0.0 (n = 6); letterbox 0.0 (n = 6).'
  standing: 'caught 5 of 6 faults; misses some: swapped'
filmbench.temporal_continuity:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 1.7 (n = 6); container 0.0 (n = 6); doubled-rate
    2.5 (n = 6); enlarged 1.7 (n = 6); letterbox 1.7 (n = 6).'
  standing: not validated; moves with harmless changes
mev.btc:
  evidence:
  - 'Faults that lowered raw: frozen 9 of 9 (8 on value); swapped 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.017 (n = 6); letterbox 0.050 (n = 6).'
  standing: caught 15 of 15 faults; moves with harmless changes
mev.eea:
  evidence:
  - 'People: AUC over events, 0.77 (0.63 to 0.85), n = 84, against the event''s text alone 0.67. AUC over
    pairs, within an event, 0.76 (0.69 to 0.84), n = 109, against chance 0.50. Balanced accuracy of yes
    and no, 0.63 (0.52 to 0.71), n = 84, against always no 0.50.'
  - 'Faults that lowered raw: frozen 9 of 9 (9 on value); dropped 3 of 9 (3 on value); swapped 3 of 6
    (2 on value); wrong-prompt 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.000 (n = 6); letterbox 0.056 (n = 6).'
  standing: 'weak: AUC 0.77 with people; caught 21 of 30 faults; misses some: dropped, swapped; moves
    with harmless changes'
mev.eoa:
  evidence:
  - 'Faults that lowered raw: reversed 6 of 9 (5 on value); shuffled 7 of 9 (5 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.000 (n = 6); letterbox 0.111 (n = 6).'
  standing: 'caught 13 of 18 faults; misses some: reversed, shuffled; moves with harmless changes'
mev.tga:
  evidence:
  - 'Faults that lowered raw: reversed 5 of 9 (4 on value); shuffled 7 of 9 (4 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.111 (n = 6); letterbox 0.111 (n = 6).'
  standing: 'caught 12 of 18 faults; misses some: reversed, shuffled; moves with harmless changes'
quality.aesthetic_quality:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.024 (n = 6); container 0.000 (n = 6); doubled-rate
    0.037 (n = 6); enlarged 0.025 (n = 6); letterbox 0.041 (n = 6).'
  standing: not validated; moves with harmless changes
quality.background_consistency:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.002 (n = 6); container 0.000 (n = 6); doubled-rate
    0.002 (n = 6); enlarged 0.003 (n = 6); letterbox 0.003 (n = 6).'
  standing: not validated
quality.dynamic_degree:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.000 (n = 6); container 0.000 (n = 6); doubled-rate
    0.000 (n = 6); enlarged 0.000 (n = 6); letterbox 0.000 (n = 6).'
  standing: caught 6 of 6 faults
quality.imaging_quality:
  evidence:
  - 'Faults that lowered raw: blur 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.019 (n = 6); container 0.000 (n = 6); doubled-rate
    0.026 (n = 6); enlarged 0.057 (n = 6); letterbox 0.026 (n = 6).'
  standing: caught 6 of 6 faults; moves with harmless changes
quality.motion_smoothness:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.000 (n = 6); container 0.000 (n = 6); doubled-rate
    0.000 (n = 6); enlarged 0.001 (n = 6); letterbox 0.001 (n = 6).'
  standing: caught 6 of 6 faults
quality.subject_consistency:
  evidence:
  - 'Mean move of value for a harmless change: re-encoded 0.002 (n = 6); container 0.000 (n = 6); doubled-rate
    0.005 (n = 6); enlarged 0.002 (n = 6); letterbox 0.004 (n = 6).'
  standing: not validated
quality.temporal_flickering:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.001 (n = 6); container 0.000 (n = 6); doubled-rate
    0.014 (n = 6); enlarged 0.000 (n = 6); letterbox 0.006 (n = 6).'
  standing: caught 6 of 6 faults
quality.temporal_flickering_8fps:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.001 (n = 6); container 0.000 (n = 6); doubled-rate
    0.001 (n = 6); enlarged 0.000 (n = 6); letterbox 0.001 (n = 6).'
  standing: caught 6 of 6 faults
story.aesthetics:
  evidence:
  - 'People: Spearman over clips, 0.37 (0.16 to 0.55), n = 48, against the prompt alone 0.44. Pairs in
    order, within a prompt, 0.60 (0.51 to 0.71), n = 63, against chance 0.50.'
  - 'Faults that lowered raw: blur 6 of 6 (6 on value); flicker 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.9 (n = 6); container 0.0 (n = 6); doubled-rate
    0.9 (n = 6); enlarged 4.3 (n = 6); letterbox 1.2 (n = 6).'
  standing: 'weak: Spearman 0.37 with people; caught 12 of 12 faults; moves with harmless changes'
story.character_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 1.8 (n = 6); container 0.0 (n = 6); doubled-rate
    2.0 (n = 6); enlarged 2.3 (n = 6); letterbox 1.7 (n = 6).'
  standing: caught 6 of 6 faults; moves with harmless changes
story.narrative:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value); reversed 6 of 6 (6 on value); shuffled 6 of
    6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.2 (n = 6); container 0.0 (n = 6); doubled-rate
    0.4 (n = 6); enlarged 0.3 (n = 6); letterbox 0.4 (n = 6).'
  standing: caught 18 of 18 faults
story.prompt_alignment:
  evidence:
  - 'People: Spearman over clips, 0.77 (0.54 to 0.91), n = 48, against the prompt alone 0.27. Pairs in
    order, within a prompt, 0.80 (0.68 to 0.92), n = 55, against chance 0.50.'
  - 'Faults that lowered raw: dropped 6 of 6 (6 on value); swapped 5 of 6 (5 on value); wrong-prompt 6
    of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 1.2 (n = 6); container 0.0 (n = 6); doubled-rate
    1.1 (n = 6); enlarged 4.0 (n = 6); letterbox 1.2 (n = 6).'
  standing: 'Spearman 0.77 with people; caught 17 of 18 faults; misses some: swapped; moves with harmless
    changes'
story.style_consistency:
  evidence:
  - 'Faults that lowered raw: colour-jump 6 of 6 (6 on value).'
  - 'Mean move of value for a harmless change: re-encoded 0.2 (n = 6); container 0.0 (n = 6); doubled-rate
    0.2 (n = 6); enlarged 0.2 (n = 6); letterbox 0.5 (n = 6).'
  standing: caught 6 of 6 faults
