package run

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
)

// ware is one thing for sale. With no part, card or skill it is a salve.
type ware struct {
	part  def.Piece
	card  *def.Card
	skill *def.Skill
	sold  bool
}

func (w ware) kind() string {
	switch {
	case w.part.Part != nil:
		return "part"
	case w.card != nil:
		return "card"
	case w.skill != nil:
		return "skill"
	default:
		return "salve"
	}
}

func (w ware) name() string {
	switch {
	case w.part.Part != nil:
		return w.part.Part.Name
	case w.card != nil:
		return w.card.Name
	case w.skill != nil:
		return w.skill.Name
	default:
		return "Salve"
	}
}

func (w ware) rarity() def.Rarity {
	if w.card != nil {
		return w.card.Rarity
	}
	return w.part.Rarity
}

// rollStock rolls the stock of the shop at the end of a path.
func (r *Run) rollStock(shop *def.Shop, path int) []ware {
	stream := r.stream(rng.Shop)
	for range path {
		stream = rng.Stream(stream.Next())
	}
	d := r.dice(stream, r.floor)
	d.only = shop.Rarities
	stock := slices.Concat(
		mapped(d.parts(shop.Parts), func(p def.Piece) ware { return ware{part: p} }),
		mapped(d.cards(r.pool.Cards, shop.Cards), func(c *def.Card) ware { return ware{card: c} }),
		make([]ware, shop.Salves),
	)
	if !r.banks() {
		return stock // a skill is for good, and only a first clear changes the playthrough
	}
	skills := r.content.Skills.Sorted()
	rng.Mix(&d.Stream, skills)
	skills = filter(skills, func(s *def.Skill) bool { return r.skillLevel(s) < len(s.Prices) })
	return append(stock, mapped(skills[:min(shop.Skills, len(skills))], func(s *def.Skill) ware { return ware{skill: s} })...)
}

// asked returns what the shop asks of this diver for something with a list price.
func (r *Run) asked(list int) int { return max(list*(100+r.stat(def.StatPrices))/100, 1) }

func (r *Run) price(w ware) int {
	switch {
	case w.part.Part != nil:
		return r.asked(r.content.Grades[w.part.Rarity].PartPrice)
	case w.card != nil:
		return r.asked(r.content.Grades[w.card.Rarity].CardPrice)
	case w.skill != nil: // at the camp's price
		return w.skill.Prices[clamp(r.skillLevel(w.skill)-oneIf(w.sold), 0, len(w.skill.Prices)-1)]
	default:
		return r.asked(r.content.Tuning.Shop.Salve.Value)
	}
}

func (r *Run) servicePrice(do command.Do) int {
	if do == command.RemoveCard {
		return r.asked(r.content.Tuning.Shop.Remove.Value)
	}
	return r.asked(r.content.Tuning.Shop.Upgrade.Value)
}

// resale returns what the shop pays for a part, which is never more than it cost or costs.
func (r *Run) resale(it item) int {
	list := r.content.Grades[it.Rarity].PartPrice
	return min(min(list, r.asked(list))*r.content.Tuning.Shop.Resale.Value/100, int(it.ceiling))
}

func (r *Run) checkTrade(cmd command.Command) command.Refusal {
	switch cmd.Do {
	case command.Buy:
		return r.checkBuy(cmd.Index)
	case command.Sell:
		return r.checkSell(cmd.From)
	case command.UpgradeCard, command.RemoveCard:
		if refusal := r.checkDeck(cmd); refusal.Refused() {
			return refusal
		}
		return r.attempt.CheckSpend(r.servicePrice(cmd.Do))
	default:
		return only(command.Leave, cmd)
	}
}

func (r *Run) checkBuy(i int) command.Refusal {
	if !within(r.stock, i) {
		return noSuch("ware")
	}
	switch w := r.stock[i]; {
	case w.sold:
		return command.Refusal{Reason: command.SoldOut, What: w.name()}
	case w.skill != nil:
		return r.attempt.CheckSkill(w.skill, r.skillLevel(w.skill), r.price(w))
	case w == ware{} && r.salves >= r.salveCap():
		return command.Refusal{Reason: command.Full, What: "salves"}
	case w.card != nil && len(r.deck) >= mostCards:
		return command.Refusal{Reason: command.Full, What: "cards"}
	default:
		return r.attempt.CheckSpend(r.price(w))
	}
}

func (r *Run) checkSell(from command.Place) command.Refusal {
	switch it := r.at(from); {
	case it.Part == nil:
		return noSuch("part")
	case from.Area == command.Grid:
		return command.Refusal{Reason: command.NotForSale, What: "A part in a design"}
	case r.resale(it) == 0:
		return command.Refusal{Reason: command.NotForSale, What: it.Part.Name}
	default:
		return allowed
	}
}

func (r *Run) trade(cmd command.Command, log *event.Log) {
	switch cmd.Do {
	case command.Buy:
		r.buy(cmd.Index, log)
	case command.Sell:
		it := r.at(cmd.From)
		r.put(cmd.From, item{})
		log.Add(event.Event{Kind: event.Lost, Name: it.Part.Name})
		r.changeGold(r.resale(it), log)
	case command.UpgradeCard, command.RemoveCard:
		r.changeGold(-r.servicePrice(cmd.Do), log)
		r.editDeck(cmd, log)
	default:
		r.complete(log)
	}
}

func (r *Run) buy(i int, log *event.Log) {
	w, spent := r.stock[i], r.attempt.Spent()
	if w.skill != nil {
		r.learn(w, log)
	} else {
		r.changeGold(-r.price(w), log)
	}
	switch {
	case w.part.Part != nil:
		// Starting Gold does not count as spent, so it cannot be got back as Gold to bank.
		r.gainPart(item{Piece: w.part, ceiling: int32(min(r.attempt.Spent()-spent, mostAmount)), fresh: true}, log)
	case w.card != nil:
		r.gainCard(w.card, log)
	case w.skill == nil:
		r.salves++
		log.Add(event.Event{Kind: event.Gained, Name: "a salve"})
	}
	w.sold = true
	r.stock = replacing(r.stock, i, w)
}

// learn buys a skill's next level, which works at once.
func (r *Run) learn(w ware, log *event.Log) {
	carried := r.gold()
	must(r.attempt.BuySkill(w.skill, r.skillLevel(w.skill), r.price(w)))
	r.refit()
	if r.gold() != carried {
		log.Add(event.Event{Kind: event.GoldChanged, Amount: r.gold() - carried, Left: r.gold()})
	}
	log.Add(event.Event{Kind: event.Gained, Name: w.skill.Name})
}
