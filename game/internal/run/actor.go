package run

import (
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// actor is the run as events and boons act on it: an [lodefall/game/internal/effect.Diver].
type actor struct {
	run *Run
	log *event.Log
}

func harmful(b *def.Buff) bool { return b.Harmful }

func (a *actor) Count(what def.Count) int {
	r := a.run
	switch what {
	case def.CountHealth:
		return r.health
	case def.CountMissingHealth:
		return r.maxHealth() - r.health
	case def.CountSalves:
		return r.salves
	case def.CountGold:
		return r.gold()
	case def.CountDepth:
		return r.depth()
	case def.CountDeck:
		return len(r.deck) + len(r.signatures())
	case def.CountParts:
		return len(filter(r.loose(), func(it item) bool { return it.ceiling > 0 })) // what was given at the start earns nothing
	case def.CountFinds:
		return len(r.finds())
	case def.CountDebuffs:
		return len(filter(r.buffs, harmful))
	default:
		return 0
	}
}

func (a *actor) Chance(percent int) bool { return a.run.luck.Chance(percent) }

func (a *actor) Say(text string) { a.log.Add(event.Event{Kind: event.Said, Text: text}) }

func (a *actor) ChangeHealth(by int) {
	r, before := a.run, a.run.health
	r.health = clamp(r.health+by, 1, r.maxHealth())
	a.tellHealth(before)
}

// tellHealth raises the change in health, if there is one.
func (a *actor) tellHealth(before int) {
	r := a.run
	switch e := (event.Event{Unit: event.Diver, Name: "You", Left: r.health}); {
	case r.health < before:
		e.Kind, e.Amount, e.Cause = event.Damaged, before-r.health, "your choice"
		a.log.Add(e)
	case r.health > before:
		e.Kind, e.Amount = event.Healed, r.health-before
		a.log.Add(e)
	}
}

func (a *actor) ChangeMaxHealth(by int) {
	r, before, health := a.run, a.run.maxHealth(), a.run.health
	r.vigour = clamp(r.vigour+max(by, 1-before), -mostAmount, mostAmount)
	r.refit()
	if change := r.maxHealth() - before; change != 0 {
		a.Say(fmt.Sprintf("%+d maximum health.", change))
	}
	if by < 0 {
		a.tellHealth(health)
	}
}

func (a *actor) ChangeGold(by int) { a.run.changeGold(max(by, -a.run.gold()), a.log) }

func (a *actor) ChangeSalves(by int) {
	r, before := a.run, a.run.salves
	r.salves = clamp(r.salves+by, 0, max(r.salveCap(), before))
	if r.salves > before {
		a.log.Add(event.Event{Kind: event.Gained, Name: count(r.salves-before, "salve")})
	} else if r.salves < before {
		a.log.Add(event.Event{Kind: event.Lost, Name: count(before-r.salves, "salve")})
	}
	if r.salves < before+by {
		a.Say("You have no room for more salves.")
	}
}

func (a *actor) AddCard(card *def.Card) { a.run.gainCard(card, a.log) }

func (a *actor) OfferCards(least def.Rarity) {
	a.run.asks = adding(a.run.asks, ask{kind: snapshot.AskCard, floor: a.run.floor, least: least})
}

func (a *actor) PickCard(remove bool) {
	question := ask{kind: snapshot.AskUpgrade, floor: a.run.floor}
	if remove {
		question.kind = snapshot.AskRemove
	}
	a.run.asks = adding(a.run.asks, question)
}

func (a *actor) GainPart(part *def.Part, least def.Rarity) {
	if part == nil {
		a.gainRolled(view.LootPart, least)
		return
	}
	a.gain(loot.Loot{Kind: view.LootPart, Part: def.Piece{Part: part, Rarity: max(part.Rarity, least)}})
}

func (a *actor) GainGear(gear *def.Gear, least def.Rarity) {
	if gear == nil {
		a.gainRolled(view.LootGear, least)
		return
	}
	a.gain(loot.Loot{Kind: view.LootGear, Gear: gear})
}

func (a *actor) GainValuable(least def.Rarity) { a.gainRolled(view.LootValuable, least) }

func (a *actor) gainRolled(kind view.LootKind, least def.Rarity) {
	r := a.run
	d := r.dice(r.luck, r.floor)
	d.least = least
	piece := r.rollKind(d, kind)
	r.luck = d.Stream
	a.gain(piece)
}

func (a *actor) gain(piece loot.Loot) {
	a.log.Add(event.Event{Kind: event.Gained, Name: piece.Show(def.Pos{}).Name})
	a.run.pickUp(piece, a.log)
}

func (a *actor) GainBuff(buff *def.Buff) {
	a.run.buffs = adding(a.run.buffs, buff)
	a.run.refit()
	a.log.Add(event.Event{Kind: event.Gained, Name: buff.Name})
}

func (a *actor) Cure() {
	r := a.run
	for _, debuff := range union(nil, filter(r.buffs, harmful)) {
		a.log.Add(event.Event{Kind: event.Lost, Name: debuff.Name})
	}
	r.buffs = slices.DeleteFunc(slices.Clone(r.buffs), harmful)
	r.refit()
}
