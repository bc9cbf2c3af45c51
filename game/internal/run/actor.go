package run

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// actor is the run as events, boons and hooks act on it: an [lodefall/game/internal/effect.Diver].
type actor struct {
	run *Run
	log *event.Log
	// call is the hook that is running, if one is.
	call state.Call
}

func harmful(b *def.Buff) bool { return b.Harmful }

func (a *actor) State() *state.Dive            { return &a.run.Dive }
func (a *actor) MaxHealth() int                { return a.run.maxHealth() }
func (a *actor) Gold() int                     { return a.run.gold() }
func (a *actor) Depth() int                    { return a.run.depth() }
func (a *actor) SalveCap() int                 { return a.run.salveCap() }
func (a *actor) DeckSize() int                 { return len(a.run.Deck) + len(a.run.signatures()) }
func (a *actor) DeckFull() bool                { return len(a.run.Deck) >= mostCards }
func (a *actor) LooseParts() []state.OwnedPart { return a.run.loose() }
func (a *actor) CanPick(do command.Do) bool    { return a.run.canPick(do) }
func (a *actor) Call() state.Call              { return a.call }
func (a *actor) Designs() int                  { return lists.Count(a.run.designs(), tower.Parts.Complete) }
func (a *actor) CardsOnOffer() bool            { return len(a.run.pool.Cards) > 0 }

func (a *actor) Chance(percent int) bool {
	if guess := a.run.guess; guess != nil {
		return guess.chance(percent)
	}
	return a.run.Luck.Chance(percent)
}

func (a *actor) Say(text string) { a.log.Add(event.Event{Kind: event.Said, Text: text}) }

func (a *actor) ChangeHealth(by int) {
	r, before := a.run, a.run.Health
	r.Health = clamp(r.Health+by, 1, r.maxHealth())
	a.emitHealth(before)
}

// emitHealth raises the change in health, if there is one.
func (a *actor) emitHealth(before int) {
	r := a.run
	switch e := (event.Event{Unit: event.Diver, Name: "You", Left: r.Health}); {
	case r.Health < before:
		e.Kind, e.Amount, e.Cause = event.Damaged, before-r.Health, "your choice"
		a.log.Add(e)
	case r.Health > before:
		e.Kind, e.Amount = event.Healed, r.Health-before
		a.log.Add(e)
	}
}

func (a *actor) ChangeMaxHealth(by int) {
	r, before, health := a.run, a.run.maxHealth(), a.run.Health
	r.AddedHealth = clamp(r.AddedHealth+max(by, 1-before), -mostAmount, mostAmount)
	r.updatePassives()
	if change := r.maxHealth() - before; change != 0 {
		a.Say(fmt.Sprintf("%+d maximum health.", change))
	}
	if by < 0 {
		a.emitHealth(health)
	}
}

func (a *actor) ChangeGold(by int) { a.run.changeGold(max(by, -a.run.gold()), a.log) }

func (a *actor) ChangeSalves(by int) {
	r, before := a.run, a.run.Salves
	r.Salves = clamp(r.Salves+by, 0, max(r.salveCap(), before))
	if r.Salves > before {
		a.log.Add(event.Event{Kind: event.Gained, Name: phrase.Count(r.Salves-before, "salve")})
	} else if r.Salves < before {
		a.log.Add(event.Event{Kind: event.Lost, Name: phrase.Count(before-r.Salves, "salve")})
	}
	if r.Salves < before+by {
		a.Say("You have no room for more salves.")
	}
}

func (a *actor) AddCard(card *def.Card) { a.run.gainCard(card, a.log) }

func (a *actor) Ask(kind state.AskKind, least def.Rarity) {
	a.run.Asks = adding(a.run.Asks, state.Ask{Kind: kind, Floor: a.run.Floor, Least: least})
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

func (a *actor) RelicsLeft() bool { return len(a.run.relicsLeft()) > 0 }

func (a *actor) OfferRelics(n int, least def.Rarity) {
	a.run.Asks = adding(a.run.Asks, state.Ask{Kind: state.AskRelic, Floor: a.run.Floor, Least: least, Count: min(n, mostOffered)})
}

func (a *actor) GainRelic(relic *def.Relic, least def.Rarity) {
	if relic != nil {
		a.run.gainRelic(relic, a.log)
		return
	}
	for _, rolled := range a.run.rollRelics(state.Ask{Floor: a.run.Floor, Least: least, Count: 1}) {
		a.run.gainRelic(rolled, a.log)
	}
}

func (a *actor) GainValuable(least def.Rarity) { a.gainRolled(view.LootValuable, least) }

func (a *actor) gainRolled(kind view.LootKind, least def.Rarity) {
	r := a.run
	d := r.dice(r.Luck, r.Floor)
	d.least = least
	piece := r.rollKind(d, kind)
	r.Luck = d.Stream
	a.gain(piece)
}

func (a *actor) gain(piece loot.Loot) {
	a.log.Add(event.Event{Kind: event.Gained, Name: piece.Show(def.Pos{}).Name})
	a.run.pickUp(piece, a.log)
}

func (a *actor) GainBuff(buff *def.Buff) {
	a.run.Buffs = adding(a.run.Buffs, buff)
	a.run.updatePassives()
	a.log.Add(event.Event{Kind: event.Gained, Name: buff.Name})
}

func (a *actor) Cure() {
	r := a.run
	for _, debuff := range union(nil, lists.Filter(r.Buffs, harmful)) {
		a.log.Add(event.Event{Kind: event.Lost, Name: debuff.Name})
	}
	r.Buffs = slices.DeleteFunc(slices.Clone(r.Buffs), harmful)
	r.updatePassives()
}

func (a *actor) Choose(e *def.Effect) {
	script := a.run.content.Script(e.In)
	for i := range script {
		if &script[i] == e {
			a.run.Asks = adding(a.run.Asks, state.Ask{Kind: state.AskChoice, Floor: a.run.Floor, Choice: e.In, Index: i, Call: a.call})
		}
	}
}

func (a *actor) Grow(script def.Address, by int) {
	r, was := a.run, a.run.Growth.Of(script)
	r.Growth, r.cache = r.Growth.With(script, by), new(viewCache)
	if now := r.Growth.Of(script); now != was {
		a.log.Add(event.Event{Kind: event.Grew, Name: a.call.Name, Amount: now - was, Left: now})
	}
}

func (a *actor) LoseParts(n int) {
	r := a.run
	for range n {
		var worst *command.Place
		for at := range r.places(command.Inventory) {
			if it := r.at(at); it.Ceiling > 0 && (worst == nil || it.Rarity < r.at(*worst).Rarity) {
				worst = &at
			}
		}
		if worst == nil {
			return
		}
		a.log.Add(event.Event{Kind: event.Lost, Name: r.at(*worst).Part.Name})
		r.put(*worst, state.OwnedPart{})
	}
}
