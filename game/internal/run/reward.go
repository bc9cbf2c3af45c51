package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/rng"
	"lodefall/game/snapshot"
)

// ask is a question about cards that waits for the player.
type ask struct {
	kind snapshot.AskKind
	// An offer of cards is rolled with the odds of this floor, at this rarity or better.
	floor int
	least def.Rarity
}

// offer is a choice of cards, with what else a victory paid.
type offer struct {
	cards []*def.Card
	gold  int
	parts []def.Piece
}

// rewardGold returns what clearing the floor pays.
func (r *Run) rewardGold() int { return r.pay(r.node().Gold + r.node().Bonus) }

// payFloor pays for clearing the floor, and returns what it paid.
func (r *Run) payFloor(log *event.Log) offer {
	paid, parts := offer{gold: r.rewardGold()}, r.node().Parts+r.leaning(def.LeanParts)
	r.won = true
	r.tally[def.TallyFloors]++
	log.Add(event.Event{Kind: event.FloorCompleted, Amount: r.floor})
	r.changeGold(paid.gold, log)
	if r.onLastFloor() {
		return paid
	}
	if r.diving() {
		r.meet(snapshot.MetPortal, log)
	}
	if parts > 0 && r.reveal() {
		paid.parts = r.dice(r.stream(rng.Drops), r.floor).parts(parts)
		for _, piece := range paid.parts {
			r.gainPart(found(piece), log)
		}
	}
	return paid
}

// leaning returns how many more of a reward the floor's lean gives.
func (r *Run) leaning(to def.Lean) int {
	if e := r.here.encounter; e != nil && r.leanOf(e) == to {
		return r.content.Tuning.Loot.Lean.Value
	}
	return 0
}

// win pays for a victory and offers cards, if there is a floor to play them on.
func (r *Run) win(log *event.Log) {
	paid, e := r.payFloor(log), r.here.encounter
	r.battle.SetHaul(r.haul())
	n := r.cardChoices(e.Rules.RewardCount) + r.leaning(def.LeanCards)
	if n == 0 || r.onLastFloor() || r.battle.Outcome() != battle.Playing || !r.reveal() {
		return
	}
	if paid.cards = r.dice(r.stream(rng.Reward), r.floor).cards(r.rewardDeck(e), min(n, mostOffered)); len(paid.cards) > 0 {
		r.asks, r.offer = []ask{{kind: snapshot.AskCard, floor: r.floor}}, paid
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

// asking reports whether a question comes first. An event tells its outcome before it asks.
func (r *Run) asking() bool { return len(r.asks) > 0 && r.stop != snapshot.AtOutcome }

// prepareAsk rolls the first question's cards. It drops the question, and returns false, if it has no answer.
func (r *Run) prepareAsk() bool {
	first, answerable := r.asks[0], false
	switch first.kind {
	case snapshot.AskCard:
		if len(r.offer.cards) == 0 && r.reveal() {
			d := r.dice(r.luck, first.floor)
			d.least = first.least
			r.offer.cards = d.cards(r.pool.Cards, max(r.cardChoices(nil), 1))
			r.luck = d.Stream
		}
		answerable = len(r.offer.cards) > 0 || r.halted
	default:
		answerable = r.canPick(picks[first.kind])
	}
	if !answerable {
		r.asks = r.asks[1:]
	}
	return answerable
}

var picks = [...]command.Do{snapshot.AskUpgrade: command.UpgradeCard, snapshot.AskRemove: command.RemoveCard}

func (r *Run) checkAnswer(cmd command.Command) command.Refusal {
	switch kind := r.asks[0].kind; {
	case cmd.Do == command.Skip:
		return allowed
	case kind == snapshot.AskCard:
		return oneOf("card", len(r.offer.cards), cmd)
	case cmd.Do == picks[kind]:
		return r.checkDeck(cmd)
	default:
		return notNow
	}
}

func (r *Run) answer(cmd command.Command, log *event.Log) {
	switch cmd.Do {
	case command.Choose:
		r.gainCard(r.offer.cards[cmd.Index], log)
	case command.UpgradeCard, command.RemoveCard:
		r.editDeck(cmd, log)
	default:
	}
	r.asks, r.offer = r.asks[1:], offer{}
}
