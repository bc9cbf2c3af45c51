package rules

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// holders says which sorts of thing hold a hook of some trigger.
type holders uint8

const (
	byDiver holders = 1 << iota
	byTowers
	byKinds
	byStatuses
	byCards
)

// hearers notes, for each trigger, what has come into the battle that hears it. Most are
// heard by nothing, so this spares a search of every unit. What leaves is not struck off.
type hearers [def.TriggerCount]holders

func (h *hearers) note(hooks []def.Hook, by holders) {
	for i := range hooks {
		h[hooks[i].On] |= by
	}
}

// noteKind takes in the hooks and the auras of an enemy or an ally.
func (f *Field) noteKind(kind *def.Enemy) {
	f.hearers.note(kind.Hooks, byKinds)
	for i := range kind.Auras {
		for s, n := range &kind.Auras[i].Stats {
			f.auras[s] = f.auras[s] || n != 0
		}
	}
}

// noteHearers takes in all that the setting and the state hold.
func (f *Field) noteHearers() {
	for _, h := range f.hooks {
		f.hearers[h.hook.On] |= byDiver
	}
	for _, d := range f.Designs {
		for _, h := range d.Hooks {
			f.hearers[h.On] |= byTowers
		}
	}
	for i := range f.Units {
		f.noteUnit(&f.Units[i])
	}
	for _, pile := range [...][]*def.Card{f.Hand, f.Draw, f.Discard, f.Gone} {
		for _, c := range pile {
			f.hearers.note(c.Hooks, byCards)
		}
	}
	if f.Playing != nil {
		f.hearers.note(f.Playing.Hooks, byCards)
	}
}

func (f *Field) noteUnit(u *state.Unit) {
	if u.Kind != nil {
		f.noteKind(u.Kind)
	}
	for _, s := range u.Statuses {
		f.hearers.note(s.Status.Hooks, byStatuses)
	}
}
