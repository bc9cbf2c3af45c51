package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/lists"
)

// Bought is an unlock that a playthrough owns.
type Bought struct {
	Def *def.Unlock `json:"id"`
	// Off keeps its pools out of runs.
	Off bool `json:"off,omitempty"`
	// New is true until a run has had the chance to show it.
	New bool `json:"new,omitempty"`
}

// Owned returns an unlock as it is owned, if it is.
func (p *Playthrough) Owned(u *def.Unlock) (Bought, bool) {
	if i := p.unlockIndex(u); i >= 0 {
		return p.Unlocks[i], true
	}
	return Bought{Def: u}, false
}

func (p *Playthrough) unlockIndex(u *def.Unlock) int {
	return slices.IndexFunc(p.Unlocks, func(b Bought) bool { return b.Def == u })
}

// BuyUnlock buys an unlock from the bank.
func (p *Playthrough) BuyUnlock(u *def.Unlock, log *event.Log) command.Refusal {
	if p.unlockIndex(u) >= 0 {
		return command.Refusal{Reason: command.AlreadyOwned, What: u.Name}
	}
	no := p.pay(u.Price, log)
	if !no.Refused() {
		p.Unlocks = append(slices.Clip(p.Unlocks), Bought{Def: u, New: true})
	}
	return no
}

// SwitchUnlock takes an unlock's pools out of runs, or puts them back.
func (p *Playthrough) SwitchUnlock(u *def.Unlock) command.Refusal {
	i := p.unlockIndex(u)
	switch {
	case i < 0:
		return command.Refusal{Reason: command.NotOwned, What: u.Name}
	case len(u.Pools) == 0:
		return command.Refusal{Reason: command.Unmet, What: "a set can be switched off"}
	}
	p.Unlocks = slices.Clone(p.Unlocks)
	p.Unlocks[i].Off = !p.Unlocks[i].Off
	return command.Refusal{}
}

// MarkShown notes that some unlocks are new no longer.
func (p *Playthrough) MarkShown(shown func(*def.Unlock) bool) {
	p.Unlocks = lists.Map(p.Unlocks, func(b Bought) Bought {
		b.New = b.New && (b.Off || !shown(b.Def))
		return b
	})
}

// Inherit gives a playthrough that is older than unlocks those whose things it has always had.
func (p *Playthrough) Inherit(all []*def.Unlock) {
	for _, u := range all {
		if p.Heir && u.Inherited && p.unlockIndex(u) < 0 {
			p.Unlocks = append(slices.Clip(p.Unlocks), Bought{Def: u})
		}
	}
	p.Heir = false
}
