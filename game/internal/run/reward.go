package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
)

// rewardGold returns what clearing the floor pays.
func (r *Run) rewardGold() int { return r.rewardOf(r.currentFloor()) }

// rewardOf returns what a floor pays. The boss bonus is for the way down, so a deep start earns only its share.
func (r *Run) rewardOf(f *def.Floor) int {
	bonus := f.Bonus * r.content.Tuning.Track.BossBonus.Value / 100
	return r.pay(f.Gold + bonus*(len(r.track)-r.plan.Floor)/(len(r.track)-1))
}

// payFloor pays for clearing the floor, and returns what it paid.
func (r *Run) payFloor(log *event.Log) state.Offer {
	paid, parts := state.Offer{Gold: r.rewardGold()}, r.currentFloor().Parts+r.leanBonus(def.LeanParts)
	r.Won = true
	r.Tally[def.TallyFloors]++
	log.Add(event.Event{Kind: event.FloorCompleted, Amount: r.Floor})
	r.changeGold(paid.Gold, log)
	if r.onLastFloor() {
		return paid
	}
	if r.diving() {
		r.introduce(state.MetPortal, log)
	}
	if whole := r.currentFloor().Tower && r.here.Encounter != nil; (parts > 0 || whole) && r.reveal() {
		d := r.dice(r.stream(rng.Drops), r.Floor)
		if whole {
			paid.Parts = r.rollBetterTower(*d)
		}
		paid.Parts = append(paid.Parts, d.parts(parts)...)
		for _, piece := range paid.Parts {
			r.gainPart(found(piece), log)
		}
	}
	return paid
}

// leanBonus returns how many more of a reward the floor's lean gives.
func (r *Run) leanBonus(to def.Lean) int {
	if e := r.here.Encounter; e != nil && r.leanOf(e) == to {
		return r.content.Tuning.Loot.Lean.Value
	}
	return 0
}

// win pays for a victory and offers cards, if there is a floor to play them on.
func (r *Run) win(log *event.Log) {
	paid, e := r.payFloor(log), r.here.Encounter
	r.battle.SetHaul(r.haul())
	n := r.cardChoices(e.Rules.RewardCount) + r.leanBonus(def.LeanCards)
	if n == 0 || r.onLastFloor() || r.battle.State().Outcome != state.OnFloor || !r.reveal() {
		return
	}
	if paid.Cards = r.dice(r.stream(rng.Reward), r.Floor).cards(r.rewardDeck(e), min(n, mostOffered)); len(paid.Cards) > 0 {
		r.Asks, r.Offer = []state.Ask{{Kind: state.AskCard, Floor: r.Floor}}, paid
	}
}

// mostOffered is as many cards as a hand can show.
const mostOffered = 9

// cardChoices returns how many cards an offer holds. Passives change it, but do not make or end an offer.
func (r *Run) cardChoices(own *int) int {
	n := def.Or(own, r.content.Tuning.Battle.RewardCount.Value)
	if n == 0 {
		return 0
	}
	return clamp(n+r.stat(def.StatCardChoices), 1, mostOffered)
}

func (r *Run) rewardDeck(e *def.Encounter) []*def.Card {
	if len(e.Rewards) > 0 {
		return merge(e.Rewards).Cards
	}
	return r.pool.Cards
}

// asking reports whether a question comes first. An event tells its outcome before it asks, and a descent offers its boon.
func (r *Run) asking() bool {
	return len(r.Asks) > 0 && r.Stop != state.AtOutcome && r.Stop != state.AtBoon
}

// prepareAsk rolls the first question's offer. It drops the question, and returns false, if it has no answer.
func (r *Run) prepareAsk(log *event.Log) bool {
	var answerable bool
	switch first := r.Asks[0]; first.Kind {
	case state.AskCard:
		if len(r.Offer.Cards) == 0 && r.mayRoll() {
			d := r.diceFor(first)
			r.Offer.Cards = d.cards(r.pool.Cards, max(r.cardChoices(nil), 1))
			r.Luck = d.Stream
		}
		answerable = len(r.Offer.Cards) > 0 || r.halted
	case state.AskRelic:
		if len(r.Offer.Relics) == 0 && r.mayRoll() {
			r.Offer.Relics = r.rollRelics(first)
		}
		if answerable = len(r.Offer.Relics) > 0 || r.halted; answerable {
			r.introduce(state.MetRelics, log)
		}
	case state.AskChoice:
		answerable = r.worthAsking()
	case state.AskBuild:
		answerable = len(r.Offer.Builds) > 0
	default:
		answerable = r.canPick(picks[first.Kind])
	}
	if !answerable {
		r.Asks = removing(r.Asks, 0)
	}
	return answerable
}

var picks = [...]command.Do{state.AskUpgrade: command.UpgradeCard, state.AskRemove: command.RemoveCard}

func (r *Run) checkAnswer(cmd command.Command) command.Refusal {
	switch kind := r.Asks[0].Kind; {
	case kind == state.AskBuild:
		return oneOf("build", len(r.Offer.Builds), cmd)
	case kind == state.AskChoice:
		return r.checkOption(cmd)
	case cmd.Do == command.Redraw:
		return r.checkRedraw()
	case cmd.Do == command.Skip:
		return allowed
	case kind == state.AskCard:
		return oneOf("card", len(r.Offer.Cards), cmd)
	case kind == state.AskRelic:
		return oneOf("relic", len(r.Offer.Relics), cmd)
	case cmd.Do == picks[kind]:
		return r.checkDeck(cmd)
	default:
		return notNow
	}
}

func (r *Run) answer(cmd command.Command, log *event.Log) {
	kind, offer := r.Asks[0].Kind, r.Offer
	r.Asks, r.Offer = removing(r.Asks, 0), state.Offer{}
	switch {
	case cmd.Do == command.Skip:
	case kind == state.AskCard:
		r.gainCard(offer.Cards[cmd.Index], log)
	case kind == state.AskRelic:
		r.gainRelic(offer.Relics[cmd.Index], log)
	case kind == state.AskBuild:
		r.takeBuild(&offer.Builds[cmd.Index], log)
	default:
		r.editDeck(cmd, log)
	}
	switch {
	case kind != state.AskCard || r.battle == nil:
	case cmd.Do == command.Skip:
		r.raise(def.OnSkipCard, 0, log)
	default:
		r.raise(def.OnTakeCard, 0, log)
	}
}
