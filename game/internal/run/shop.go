package run

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// describeWare returns what kind of thing a ware is, and its name.
func describeWare(w state.Ware) (kind, name string) {
	switch {
	case w.Part.Part != nil:
		return "part", w.Part.Part.Name
	case w.Card != nil:
		return "card", w.Card.Name
	case w.Relic != nil:
		return "relic", w.Relic.Name
	case w.Skill != nil:
		return "skill", w.Skill.Name
	default:
		return "salve", "Salve"
	}
}

func wareRarity(w state.Ware) def.Rarity {
	if w.Card != nil {
		return w.Card.Rarity
	}
	return w.Part.Rarity
}

// rollStock rolls the stock of the shop at the end of a path.
func (r *Run) rollStock(v variant, path int) []state.Ware {
	shop, stream := v.Shop, r.stream(rng.Shop)
	for range path {
		stream = rng.Stream(stream.Next())
	}
	d := r.dice(stream, r.Floor)
	d.only = shop.Rarities
	stock := slices.Concat(
		lists.Map(d.parts(shop.Parts), func(p def.Piece) state.Ware { return state.Ware{Part: p} }),
		lists.Map(d.cards(r.pool.Cards, shop.Cards), func(c *def.Card) state.Ware { return state.Ware{Card: c} }),
		make([]state.Ware, shop.Salves),
	)
	if v.mark == def.MarkRelics {
		stock = append(r.stockRelics(r.dice(r.stream(rng.Relics)^stream, r.Floor)), stock...)
	}
	if !r.banks() {
		return stock // a skill is for good, and only a first clear changes the playthrough
	}
	skills := r.content.Skills.Sorted()
	rng.Mix(&d.Stream, skills)
	skills = lists.Filter(skills, func(s *def.Skill) bool { return !r.skills().Next(s).Exists().Refused() })
	return append(stock, lists.Map(skills[:min(shop.Skills, len(skills))], func(s *def.Skill) state.Ware { return state.Ware{Skill: s} })...)
}

// askingPrice returns what the shop asks of this diver for something with a list price.
func (r *Run) askingPrice(list int) int { return max(list*(100+r.stat(def.StatPrices))/100, 1) }

func (r *Run) price(w state.Ware) int {
	switch {
	case w.Part.Part != nil:
		return r.askingPrice(r.content.Grades[w.Part.Rarity].PartPrice)
	case w.Card != nil:
		return r.askingPrice(r.content.Grades[w.Card.Rarity].CardPrice)
	case w.Relic != nil:
		return r.askingPrice(r.content.Grades[w.Relic.Rarity].RelicPrice)
	case w.Skill != nil && w.Sold:
		bought, _ := r.skills().Owned(w.Skill)
		return bought.Price()
	case w.Skill != nil: // at the camp's price
		return r.skills().Next(w.Skill).Price()
	default:
		return r.askingPrice(r.content.Tuning.Shop.Salve.Value)
	}
}

func (r *Run) servicePrice(do command.Do) int {
	if do == command.RemoveCard {
		return r.askingPrice(r.content.Tuning.Shop.Remove.Value)
	}
	return r.askingPrice(r.content.Tuning.Shop.Upgrade.Value)
}

// resale returns what the shop pays for a part, which is never more than it cost or costs.
func (r *Run) resale(it state.OwnedPart) int {
	list := r.content.Grades[it.Rarity].PartPrice
	return min(min(list, r.askingPrice(list))*r.content.Tuning.Shop.Resale.Value/100, int(it.Ceiling))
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
		return r.Attempt.CheckSpend(r.servicePrice(cmd.Do))
	default:
		return only(command.Leave, cmd)
	}
}

func (r *Run) checkBuy(i int) command.Refusal {
	if !hasIndex(r.Stock, i) {
		return noSuch("ware")
	}
	switch w := r.Stock[i]; {
	case w.Sold, slices.Contains(r.Relics, w.Relic):
		_, name := describeWare(w)
		return command.Refusal{Reason: command.SoldOut, What: name}
	case w.Skill != nil:
		return r.Attempt.CheckSkill(r.skills().Next(w.Skill), r.price(w))
	case w == state.Ware{} && r.Salves >= r.salveCap():
		return command.Refusal{Reason: command.Full, What: "salves"}
	case w.Card != nil && len(r.Deck) >= mostCards:
		return command.Refusal{Reason: command.Full, What: "cards"}
	default:
		return r.Attempt.CheckSpend(r.price(w))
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
		w := r.Stock[cmd.Index]
		price := r.price(w)
		if r.buy(cmd.Index, log); w.Skill == nil {
			r.raise(def.OnBuy, price, log)
		}
	case command.Sell:
		it := r.at(cmd.From)
		r.put(cmd.From, state.OwnedPart{})
		log.Add(event.Event{Kind: event.Lost, Name: it.Part.Name})
		r.changeGold(r.resale(it), log)
	case command.UpgradeCard, command.RemoveCard:
		price := r.servicePrice(cmd.Do)
		r.changeGold(-price, log)
		r.editDeck(cmd, log)
		r.raise(def.OnBuy, price, log)
	default:
		r.complete(log)
	}
}

func (r *Run) buy(i int, log *event.Log) {
	w, spent := r.Stock[i], r.Attempt.Spent.Int()
	if w.Skill != nil {
		r.learn(w, log)
	} else {
		r.changeGold(-r.price(w), log)
	}
	switch {
	case w.Part.Part != nil:
		// Starting Gold does not count as spent, so it cannot be got back as Gold to bank.
		r.gainPart(state.OwnedPart{Piece: w.Part, Ceiling: int32(min(r.Attempt.Spent.Int()-spent, mostAmount)), New: true}, log)
	case w.Card != nil:
		r.gainCard(w.Card, log)
	case w.Relic != nil:
		r.gainRelic(w.Relic, log)
	case w.Skill == nil:
		r.Salves++
		log.Add(event.Event{Kind: event.Gained, Name: "a salve"})
	}
	w.Sold = true
	r.Stock = replacing(r.Stock, i, w)
}

// learn buys a skill's next level, which works at once.
func (r *Run) learn(w state.Ware, log *event.Log) {
	carried := r.gold()
	must(r.Attempt.BuySkill(r.skills().Next(w.Skill), r.price(w)))
	r.updatePassives()
	if r.gold() != carried {
		log.Add(event.Event{Kind: event.GoldChanged, Amount: r.gold() - carried, Left: r.gold()})
	}
	log.Add(event.Event{Kind: event.Gained, Name: w.Skill.Name})
}
