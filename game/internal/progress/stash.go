package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/show"
	"lodefall/game/view"
)

// Stashed is a find at camp. The loadout is the gear that is Worn, one piece to a slot.
type Stashed struct {
	Find
	Level int
	Worn  bool
}

// Name returns what it is called.
func (f Find) Name() string {
	if f.Gear != nil {
		return f.Gear.Name
	}
	return f.Valuable.Name
}

// Show returns it as the player sees it.
func (s Stashed) Show() view.Find {
	if s.Gear == nil {
		return s.Find.Show()
	}
	v := show.Gear(s.Gear, s.Level)
	v.Worn = s.Worn
	return v
}

// Stash returns what is kept, the oldest first. The caller must not change it.
func (p *Playthrough) Stash() []Stashed { return p.stash }

func (p *Playthrough) store(f Find) {
	p.stash = append(slices.Clip(p.stash), Stashed{Find: f, Level: 1})
}

// Equip wears a piece of gear, in place of whatever was in its slot.
func (p *Playthrough) Equip(i int) command.Refusal {
	piece, no := p.gear(i)
	switch {
	case no.Refused():
		return no
	case piece.Worn:
		return command.Refusal{Reason: command.AlreadyOwned, What: piece.Name() + " on"}
	}
	p.stash = slices.Clone(p.stash)
	if worn := p.wornIn(piece.Gear.Slot); worn >= 0 {
		p.stash[worn].Worn = false
	}
	p.stash[i].Worn = true
	return no
}

// Unequip takes a piece of gear off.
func (p *Playthrough) Unequip(i int) command.Refusal {
	piece, no := p.gear(i)
	switch {
	case no.Refused():
		return no
	case !piece.Worn:
		return command.Refusal{Reason: command.NotOwned, What: piece.Name() + " on"}
	}
	p.stash = slices.Clone(p.stash)
	p.stash[i].Worn = false
	return no
}

// Blueprint raises a piece of gear's level, for Gold from the bank.
func (p *Playthrough) Blueprint(i int, log *event.Log) command.Refusal {
	piece, no := p.gear(i)
	switch {
	case no.Refused():
		return no
	case len(piece.Gear.Blueprints) == 0:
		return command.Refusal{Reason: command.NoUpgrade, What: piece.Name()}
	case piece.Level > len(piece.Gear.Blueprints):
		return command.Refusal{Reason: command.AtTopLevel, What: piece.Name()}
	}
	if no = p.pay(piece.Gear.Blueprints[piece.Level-1], log); !no.Refused() {
		p.stash = slices.Clone(p.stash)
		p.stash[i].Level++
	}
	return no
}

// Sell turns a valuable, or gear that is not worn, into its plain price.
func (p *Playthrough) Sell(i int, log *event.Log) command.Refusal {
	piece, no := p.stashed(i)
	switch {
	case no.Refused():
		return no
	case piece.Worn:
		return command.Refusal{Reason: command.NotForSale, What: "Gear that is worn"}
	}
	p.stash = slices.Concat(p.stash[:i], p.stash[i+1:])
	log.Add(event.Event{Kind: event.Lost, Name: piece.Name()})
	p.setBank(p.bank.plus(piece.Price()), log)
	return no
}

func (p *Playthrough) wornIn(slot def.GearSlot) int {
	return slices.IndexFunc(p.stash, func(s Stashed) bool { return s.Worn && s.Gear.Slot == slot })
}

func (p *Playthrough) stashed(i int) (Stashed, command.Refusal) {
	if i < 0 || i >= len(p.stash) {
		return Stashed{}, command.Refusal{Reason: command.NoSuch, What: "find in the stash"}
	}
	return p.stash[i], p.AtCamp()
}

func (p *Playthrough) gear(i int) (Stashed, command.Refusal) {
	piece, no := p.stashed(i)
	if !no.Refused() && piece.Gear == nil {
		no = command.Refusal{Reason: command.BadText, What: piece.Name() + " is not gear: it can only be sold"}
	}
	return piece, no
}
