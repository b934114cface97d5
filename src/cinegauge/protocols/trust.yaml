# Written by benchmarks/trust.py. docs/trust.md has the method.
filmbench.action:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
filmbench.aesthetic_quality:
  evidence:
  - 'People: Spearman over clips, 0.23 (-0.17 to 0.57), n = 48, against the prompt alone 0.45.'
  standing: 'weak: Spearman 0.23 with people'
filmbench.camera_movement:
  evidence:
  - 'Faults that lowered raw: mirrored 4 of 4 (4 on value).'
  standing: caught 4 of 4 faults
filmbench.editing_fluency:
  evidence:
  - 'Faults that lowered raw: dropped 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
filmbench.event_logic:
  evidence:
  - 'Faults that lowered raw: reversed 6 of 6 (6 on value); shuffled 6 of 6 (6 on value).'
  standing: caught 12 of 12 faults
filmbench.identity_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
filmbench.instruction_following:
  evidence:
  - 'People: Spearman over clips, 0.67 (0.39 to 0.83), n = 48, against the prompt alone 0.28.'
  - 'Faults that lowered raw: wrong-prompt 6 of 6 (6 on value).'
  standing: Spearman 0.67 with people; caught 6 of 6 faults
filmbench.look_continuity:
  evidence:
  - 'Faults that lowered raw: colour-jump 6 of 6 (5 on value).'
  standing: caught 6 of 6 faults
filmbench.overall:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
filmbench.sharpness:
  evidence:
  - 'Faults that lowered raw: blur 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
filmbench.spatial_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 5 of 6 (5 on value).'
  standing: 'caught 5 of 6 faults; misses some: swapped'
mev.btc:
  evidence:
  - 'Faults that lowered raw: frozen 2 of 3 (2 on value).'
  standing: 'caught 2 of 3 faults; misses some: frozen'
mev.eea:
  evidence:
  - 'People: AUC over events, 0.77 (0.63 to 0.85), n = 84, against the event''s text alone 0.67. AUC over
    pairs, within an event, 0.76 (0.69 to 0.84), n = 109, against chance 0.50. Balanced accuracy of yes
    and no, 0.63 (0.52 to 0.71), n = 84, against always no 0.50.'
  - 'Faults that lowered raw: frozen 3 of 3 (3 on value); dropped 2 of 3 (2 on value).'
  standing: 'weak: AUC 0.77 with people; caught 5 of 6 faults; misses some: dropped'
mev.eoa:
  evidence:
  - 'Faults that lowered raw: reversed 3 of 3 (2 on value); shuffled 3 of 3 (2 on value).'
  standing: caught 6 of 6 faults
mev.tga:
  evidence:
  - 'Faults that lowered raw: reversed 3 of 3 (2 on value); shuffled 3 of 3 (2 on value).'
  standing: caught 6 of 6 faults
quality.dynamic_degree:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
quality.imaging_quality:
  evidence:
  - 'Faults that lowered raw: blur 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
quality.motion_smoothness:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
quality.temporal_flickering:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
quality.temporal_flickering_8fps:
  evidence:
  - 'Faults that lowered raw: flicker 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
story.aesthetics:
  evidence:
  - 'People: Spearman over clips, 0.37 (0.16 to 0.55), n = 48, against the prompt alone 0.45. Pairs in
    order, within a prompt, 0.60 (0.51 to 0.71), n = 63, against chance 0.50.'
  - 'Faults that lowered raw: blur 6 of 6 (6 on value); flicker 6 of 6 (6 on value).'
  standing: 'weak: Spearman 0.37 with people; caught 12 of 12 faults'
story.character_consistency:
  evidence:
  - 'Faults that lowered raw: swapped 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
story.narrative:
  evidence:
  - 'Faults that lowered raw: frozen 6 of 6 (6 on value); reversed 6 of 6 (6 on value); shuffled 6 of
    6 (6 on value).'
  standing: caught 18 of 18 faults
story.prompt_alignment:
  evidence:
  - 'People: Spearman over clips, 0.77 (0.54 to 0.91), n = 48, against the prompt alone 0.28. Pairs in
    order, within a prompt, 0.80 (0.68 to 0.92), n = 55, against chance 0.50.'
  - 'Faults that lowered raw: dropped 6 of 6 (6 on value); swapped 5 of 6 (5 on value); wrong-prompt 6
    of 6 (6 on value).'
  standing: 'Spearman 0.77 with people; caught 17 of 18 faults; misses some: swapped'
story.style_consistency:
  evidence:
  - 'Faults that lowered raw: colour-jump 6 of 6 (6 on value).'
  standing: caught 6 of 6 faults
