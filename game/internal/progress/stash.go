package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
)

// Stashed is a find at camp. The loadout is the gear that is Worn, one piece to a slot.
type Stashed struct {
	Find
	Level Level `json:"level"`
	Worn  bool  `json:"worn,omitempty"`
}

func (p *Playthrough) store(f Find) {
	p.Stash = append(slices.Clip(p.Stash), Stashed{Find: f})
}

// Wear puts a piece of gear on, in place of whatever was in its slot, or takes it off.
func (p *Playthrough) Wear(i int, on bool) command.Refusal {
	piece, no := p.gear(i)
	switch {
	case no.Refused():
		return no
	case on && piece.Worn:
		return command.Refusal{Reason: command.AlreadyOwned, What: piece.Name() + " on"}
	case !on && !piece.Worn:
		return command.Refusal{Reason: command.NotOwned, What: piece.Name() + " on"}
	}
	p.Stash = slices.Clone(p.Stash)
	if worn := p.wornIn(piece.Gear.Slot); worn >= 0 {
		p.Stash[worn].Worn = false
	}
	p.Stash[i].Worn = on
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
	case piece.Level.Int() > len(piece.Gear.Blueprints):
		return command.Refusal{Reason: command.AtTopLevel, What: piece.Name()}
	}
	if no = p.pay(piece.Gear.Blueprints[piece.Level.Int()-1], log); !no.Refused() {
		p.Stash = slices.Clone(p.Stash)
		p.Stash[i].Level = piece.Level.Next()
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
	p.Stash = slices.Concat(p.Stash[:i], p.Stash[i+1:])
	log.Add(event.Event{Kind: event.Lost, Name: piece.Name()})
	p.setBank(p.Bank.Plus(piece.Price()), log)
	return no
}

func (p *Playthrough) wornIn(slot def.GearSlot) int {
	return slices.IndexFunc(p.Stash, func(s Stashed) bool { return s.Worn && s.Gear.Slot == slot })
}

func (p *Playthrough) stashed(i int) (Stashed, command.Refusal) {
	if i < 0 || i >= len(p.Stash) {
		return Stashed{}, command.Refusal{Reason: command.NoSuch, What: "find in the stash"}
	}
	return p.Stash[i], p.AtCamp()
}

func (p *Playthrough) gear(i int) (Stashed, command.Refusal) {
	piece, no := p.stashed(i)
	if !no.Refused() && piece.Gear == nil {
		no = command.Refusal{Reason: command.BadText, What: piece.Name() + " is not gear: it can only be sold"}
	}
	return piece, no
}
