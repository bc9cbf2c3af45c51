package effect

import "lodefall/game/def"

var _ = define(def.DoFlag, verb{
	about: "Sets a flag, which conditions can test and later events can wait for.",
	needs: keys("flag"), traits: def.SetsFlag, sentence: says("This will be remembered"), hint: always(noHint),
	inRun: func(d Diver, e *def.Effect, _ int) { d.SetFlag(e.Flag, true) },
})

var _ = define(def.DoUnflag, verb{
	about: "Clears a flag.",
	needs: keys("flag"), sentence: silent, hint: always(noHint), neutral: true,
	inRun: func(d Diver, e *def.Effect, _ int) { d.SetFlag(e.Flag, false) },
})
