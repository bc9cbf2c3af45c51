package effect

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/field"
)

// Afford says what the diver lacks to pay for a script: the Coin, energy and
// steps that it is sure to take. Energy is what is paid before it begins.
func Afford(f *field.Field, script def.Script, energy int) command.Refusal {
	for _, purse := range [...]struct {
		do          def.Verb
		name        string
		have, first int
	}{{def.DoEnergy, "energy", f.Energy, energy}, {def.DoCoin, "Coin", f.Coin, 0}, {def.DoSteps, "steps", f.Steps, 0}} {
		need, owed := purse.first, purse.first
		for i := range script {
			if e := &script[i]; e.Do == purse.do && e.If == nil {
				owed -= scene{Field: f, frame: &noFrame, e: e, self: f.Diver()}.amount(f.Diver())
				need = max(need, owed)
			}
		}
		if need > purse.have {
			return command.Refusal{Reason: command.NeedsMore, What: purse.name, Need: need, Have: purse.have}
		}
	}
	return command.Refusal{}
}
