# FilmBench's three axes, their components and 35 + 3 sub-metrics. docs/filmbench.md has the format.
# `attested` marks a name known to be the paper's. Every question and anchor is cinegauge's own.
notice: >-
  Scored on cinegauge's reconstruction of FilmBench: the rubric, most of the grouping and the judge
  are not the paper's, so these numbers are not comparable with its leaderboard.
axes:
  - id: instruction_following
    name: Instruction following
    attested: true
    components:
      - name: Cinematic language
        attested: true
        metrics:
          - id: shot_scale
            name: Shot scale
            attested: true
            scope: shot
            applies: asks:scale
            measure: scale
            question: Is the subject framed at the scale that the script names?
            anchors:
              - The opposite end of the range, such as a long shot for a close-up.
              - Three steps wider or tighter than asked.
              - Two steps wider or tighter than asked.
              - One step off, or right for only part of the shot.
              - The scale asked for, including any change of scale within the shot.
          - id: camera_movement
            name: Camera movement
            attested: true
            scope: shot
            applies: asks:camera
            measure: camera
            question: Does the camera make the moves that the script names, in their directions?
            anchors:
              - It moves the opposite way, stays still when asked to move, or roams when asked to hold.
              - It makes an unrelated move.
              - It makes a related move, such as a zoom for a dolly, or only some of the moves.
              - The right moves, with the speed or timing off.
              - Every move, in the direction, order and speed asked for, and no other.
          - id: viewing_angle
            name: Viewing angle
            attested: true
            scope: shot
            applies: asks:angle
            measure: angle
            question: Is the camera at the height and cant that the script names?
            anchors:
              - The opposite angle, or level where an extreme was asked for, or the reverse.
              - Level where a low or high angle was asked for, or the reverse.
              - The right side of eye level, but much too weak or too strong.
              - Slightly off, or right for only part of the shot.
              - The angle asked for, throughout.
          - id: composition
            name: Composition
            scope: shot
            applies: asks:composition
            measure: composition
            question: Is the frame arranged on the pattern that the script names?
            anchors:
              - The arrangement contradicts the pattern.
              - Another pattern governs the frame.
              - The pattern can be found, but does not govern the frame.
              - The pattern is clear, with the subject a little out of place.
              - The pattern is clear and holds as the shot moves.
          - id: focus
            name: Focus
            attested: true
            scope: shot
            applies: asks:focus
            measure: focus
            question: Are the depth of field and any focus pull as the script names them?
            anchors:
              - The opposite depth of field, or the subject is out of focus.
              - No sign of the treatment asked for.
              - The treatment is faint, or a pull lands on the wrong thing.
              - The right treatment, with small slips of plane or timing.
              - The right planes are sharp and soft at the right moments.
          - id: tone_color
            name: Tone and colour
            attested: true
            scope: shot
            applies: asks:color
            measure: color
            question: Do the hue, temperature and saturation match those that the script names?
            anchors:
              - The opposite palette.
              - Most of the named qualities are absent.
              - About half of the named qualities are there.
              - All are there, one of them weakly.
              - The palette is as named, across the frame.
      - name: Character and performance
        attested: true
        metrics:
          - id: character_appearance
            name: Character appearance
            scope: shot
            applies: claims:appearance
            measure: claims
            question: Do the characters have the age, build, hair and clothes described?
            anchors:
              - The characters are absent, or are plainly other people.
              - Only the broad type is right.
              - The main traits are right, and several details are wrong.
              - One minor detail is wrong or missing.
              - Every visible trait is as described.
          - id: character_count
            name: Character count
            scope: shot
            applies: headcount
            measure: headcount
            question: Does the shot hold the number of characters that the script puts in it?
            anchors:
              - Nobody is there, or the number is several times too large.
              - More than half are missing, or there are more than twice too many.
              - Up to half are missing, or up to twice as many appear.
              - One too many or too few in a group, or wrong for only a moment.
              - The right number throughout, not counting background extras.
          - id: action
            name: Action
            scope: shot
            applies: claims:action
            moving: true
            measure: claims
            question: Does each scripted action take place?
            anchors:
              - None takes place.
              - An action is hinted at, but not carried out.
              - The main action takes place, and others are left out.
              - All take place, one of them loosely or out of order.
              - All take place in full, in order, by the right character.
          - id: emotion
            name: Emotion
            scope: shot
            applies: claims:emotion
            measure: expression
            question: Do faces and bodies show the feelings that the script names?
            anchors:
              - They show a contrary feeling, or cannot be seen.
              - They are blank.
              - The mood is right, but the feeling is not the one named.
              - The feeling is right, but too weak or too strong.
              - Each feeling reads at once, as does any change in it.
          - id: blocking
            name: Blocking
            scope: shot
            applies: claims:blocking
            measure: blocking
            question: Do the characters stand, face and move where the script places them?
            anchors:
              - Their places are reversed or unrelated to the script.
              - Most places or facings are wrong.
              - The lead is placed rightly, and the others are not.
              - One place or facing is slightly off.
              - Every place, facing and path is as scripted.
      - name: Scene
        attested: true
        metrics:
          - id: setting
            name: Setting
            scope: shot
            applies: claims:setting
            measure: claims
            question: Are the place, period, time of day and set dressing those described?
            anchors:
              - Another kind of place.
              - The right kind of place, at the wrong time or with none of its features.
              - The place is recognisable, and about half of its features are there.
              - One minor feature is wrong or missing.
              - Place, time and every named feature are there.
          - id: depth_layers
            name: Depth layers
            scope: shot
            applies: claims:depth
            measure: claims
            question: Do foreground, midground and background hold what the script puts in each?
            anchors:
              - None of the named things is there.
              - Some are there, in the wrong layers.
              - One layer is right, and another is wrong or empty.
              - Every layer is right but for a minor item.
              - Every layer holds what was asked, and they read as separate planes.
      - name: Audio following
        metrics:
          - id: dialogue
            name: Dialogue
            scope: shot
            applies: asks:dialogue
            measure: dialogue
            sound: true
            question: Is each scripted line spoken, by the right character?
            anchors:
              - No line is spoken.
              - There is speech, but other words or another language.
              - The gist is there, or the wrong character speaks.
              - A word or two differs.
              - Word for word, by the right character, in the manner asked.
          - id: sound_design
            name: Sound design
            scope: shot
            applies: claims:sound
            sound: true
            needs: It takes a model that names effects and music. Whisper knows only speech, and meters only levels.
            question: Can the scripted effects, music and ambience be heard?
            anchors:
              - None can be heard.
              - The sound is generic, with barely a trace of what was named.
              - The main sound is there, and others are missing.
              - All are there, one of them poorly matched.
              - All are there, at fitting moments and levels.
      - name: Visual following
        attested: true
        metrics:
          - id: scene_fidelity
            name: Scene fidelity
            attested: true
            scope: shot
            applies: reference:scene
            measure: place_reference
            question: Is this the place in the reference picture?
            anchors:
              - An unrelated place.
              - The same kind of place, and nothing more.
              - A like place, with its layout or materials changed.
              - The same place, with small details changed.
              - The same place, whatever the angle.
          - id: character_fidelity
            name: Character fidelity
            attested: true
            scope: shot
            applies: reference:character
            measure: character_reference
            question: Is this the character in the reference picture?
            anchors:
              - Someone else, or nobody.
              - The same broad type only.
              - A lookalike, whose face or build differs.
              - The same character, with small drift in hair or features.
              - Unmistakably the same character.
          - id: prop_fidelity
            name: Prop fidelity
            attested: true
            scope: shot
            applies: reference:prop
            measure: prop_reference
            question: Is this the object in the reference picture?
            anchors:
              - Another object, or none.
              - The same kind of object, of another design.
              - The shape is right, and the colour or material is not.
              - The same object, with fine detail lost.
              - The same shape, material and markings.
  - id: temporal_continuity
    name: Temporal continuity
    attested: true
    components:
      - name: Spatial coherence
        metrics:
          - id: spatial_consistency
            name: Spatial consistency
            scope: pair
            applies: shares:scene
            measure: place
            question: Do two shots set in one place show the same place?
            anchors:
              - They show different places.
              - The same kind of place, built differently.
              - One place, but walls or furniture have moved.
              - One place, with a small item out of position.
              - One place, whose geography holds from both angles.
          - id: prop_persistence
            name: Prop persistence
            scope: pair
            applies: shares:prop
            measure: presence
            question: Does a prop that both shots call for remain the same object?
            anchors:
              - It vanishes, or becomes something else.
              - It is replaced by another of its kind.
              - Its size, colour or state jumps without cause.
              - Only a fine detail changes.
              - It is the same, in the state that the story left it in.
      - name: Temporal coherence
        metrics:
          - id: event_logic
            name: Event logic
            scope: pair
            applies: follows
            measure: order
            question: Does the later shot follow from the earlier one, as the script orders them?
            anchors:
              - The order is reversed, or a step is missing.
              - The later shot undoes or ignores the earlier one.
              - The order cannot be told from the pictures.
              - The order is right, with a small jump in the action.
              - The later shot picks up where the earlier one leads.
          - id: look_continuity
            name: Light and style continuity
            scope: pair
            applies: shares:light
            measure: grade
            question: Do two shots of one scene share their light, grade and style?
            anchors:
              - They seem to come from different films.
              - The time of day or the style jumps.
              - The grade or the exposure visibly shifts.
              - A slight shift shows on comparison.
              - They match.
      - name: Character coherence
        metrics:
          - id: identity_consistency
            name: Identity consistency
            scope: pair
            applies: shares:character
            measure: identity
            question: Is a character who appears in both shots the same individual?
            anchors:
              - Someone else, or the character is absent.
              - The same broad type, with another face.
              - Alike, but a viewer would hesitate.
              - The same individual, with slight drift.
              - Unmistakably the same individual.
          - id: costume_consistency
            name: Costume consistency
            scope: pair
            applies: shares:costume
            measure: costume
            question: Does a character keep the same clothes, where the script changes none?
            anchors:
              - Another outfit altogether.
              - A main garment changes.
              - The garments are alike, but their colour or cut changes.
              - An accessory or a trim changes.
              - Everything worn is the same.
      - name: Audio coherence
        attested: true
        metrics:
          - id: dialogue_clarity
            name: Dialogue clarity
            scope: shot
            applies: asks:dialogue
            measure: clarity
            sound: true
            question: Can the speech be understood at first hearing?
            anchors:
              - There is no speech, or only babble.
              - Single words can be made out.
              - It can be followed with effort.
              - One word is slurred or masked.
              - Every word is clear.
          - id: voice_consistency
            name: Voice consistency
            scope: pair
            applies: shares:voice
            measure: voice
            sound: true
            question: Does a character who speaks in both shots keep one voice?
            anchors:
              - Another speaker, or a line is not spoken.
              - The age or accent changes.
              - The timbre changes enough to raise doubt.
              - One speaker, with a slight shift of pitch or tone.
              - Unmistakably one speaker.
          - id: ambience_continuity
            name: Ambience continuity
            scope: pair
            applies: shares:scene
            measure: ambience
            sound: true
            question: Do two shots of one scene share their background sound?
            anchors:
              - The sound drops out, or belongs to another place.
              - It jumps harshly in level or kind.
              - The join is plain to hear.
              - The join can be heard when listened for.
              - One unbroken atmosphere.
  - id: aesthetic_quality
    name: Aesthetic quality
    attested: true
    components:
      - name: Image quality
        metrics:
          - id: sharpness
            name: Sharpness
            attested: true
            scope: shot
            applies: always
            measure: sharpness
            question: Is what should be in focus crisp and detailed?
            anchors:
              - Nothing is in focus.
              - The subject is smeared.
              - The subject is soft, and textures are lost.
              - The subject is clear, and a little soft in places.
              - Edges and textures are crisp where the eye is led.
          - id: lighting
            name: Lighting
            attested: true
            scope: shot
            applies: always
            measure: lighting
            question: Does the light shape the subject and suit the scene?
            anchors:
              - The subject is lost in black or white.
              - Light and shadow contradict their sources.
              - Evenly exposed, but flat.
              - Believable light that models the subject.
              - Light that models the subject, leads the eye and sets the mood.
          - id: physical_plausibility
            name: Physical plausibility
            attested: true
            scope: shot
            applies: always
            needs: It takes knowledge of the world, and of which faults the story allows.
            question: Do bodies and objects obey the physics of the story's world?
            anchors:
              - Things melt, merge or appear from nowhere throughout.
              - A gross fault, such as an extra limb, draws the eye.
              - Contact, weight or anatomy is visibly wrong at times.
              - A small fault shows on a second viewing.
              - No fault can be found.
          - id: motion_realism
            name: Motion realism
            attested: true
            scope: shot
            applies: always
            moving: true
            needs: Flow shows that things move, not that they have weight, and a small judge sees only stills.
            question: Do things move with natural speed, weight and continuity?
            anchors:
              - The picture is frozen, or the motion is incoherent.
              - Figures slide, stutter or warp.
              - The motion is readable, but floaty or mechanical.
              - Natural, with a brief stiffness.
              - It could have been filmed, or drawn by a skilled animator.
      - name: Performance
        attested: true
        metrics:
          - id: action_performance
            name: Action performance
            attested: true
            scope: shot
            applies: claims:action
            moving: true
            needs: Intent and timing do not show in three stills.
            question: Are the actions played with intent, force and timing?
            anchors:
              - They are not played, or cannot be read.
              - They are mimed, with no force or contact.
              - They are complete, but routine.
              - They convince, with a slack moment.
              - Preparation, effort and follow-through all convince.
          - id: emotional_performance
            name: Emotional performance
            attested: true
            scope: shot
            applies: claims:emotion
            moving: true
            needs: A small judge tells a smile from a frown, not a true feeling from a stock one.
            question: Are the feelings played with truth and nuance?
            anchors:
              - The face is dead or distorted.
              - One fixed mask.
              - Readable, but stock or overdone.
              - Believable, with little development.
              - Eyes, face and body carry a feeling that develops.
      - name: Editing
        attested: true
        metrics:
          - id: editing_fluency
            name: Editing fluency
            attested: true
            scope: video
            applies: always
            measure: cutting
            question: Does the film cut where the script does, and do the cuts flow?
            anchors:
              - The scripted cuts are absent, or the film is chopped at random.
              - Most cuts are missing, unasked or jarring.
              - About half of the cuts are right.
              - One cut is missing, unasked or awkward among several good ones.
              - Every scripted cut is there and flows, and there is no other.
          - id: camera_appeal
            name: Camera appeal
            attested: true
            scope: shot
            applies: always
            moving: true
            needs: The move is measured, but whether it serves the moment is a reading of the story.
            question: Does the camera, moving or still, serve the moment?
            anchors:
              - It loses the subject or lurches.
              - It drifts without purpose.
              - It records the action, and adds nothing.
              - It is controlled and motivated.
              - It reveals or heightens something at just the right moment.
          - id: director_style
            name: Directorial style
            scope: video
            applies: always
            needs: It weighs the whole film against its genre, and no measurement stands for that.
            question: Do framing, pace and tone add up to one deliberate manner that suits the genre?
            anchors:
              - The choices fight each other and the story.
              - No manner can be made out.
              - A competent, generic manner.
              - A distinct manner, with a lapse.
              - A distinct manner, sustained, that deepens the story.
      - name: Audio quality
        attested: true
        metrics:
          - id: sound_fidelity
            name: Sound fidelity
            scope: video
            applies: always
            measure: fidelity
            sound: true
            question: Is the sound clean, full and well balanced?
            anchors:
              - Silence or noise.
              - Heavy distortion or metallic artefacts.
              - Thin, muffled or unbalanced.
              - Clean, with a passing artefact.
              - Ready for a final mix.
          - id: audio_sync
            name: Audio sync
            scope: video
            applies: always
            measure: sync
            sound: true
            question: Do sounds land on the lips and impacts that make them?
            anchors:
              - There is no sound, or it is unrelated to the picture.
              - It is far early or late throughout.
              - It is visibly off at several points.
              - It slips once, briefly.
              - Every sound lands on its cause.
