package plain

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) shop() {
	shop := s.view.Shop
	if s.arrived() {
		s.say(sentences(shop.Name, spoken(shop.Text), s.health()))
	}
	m := menu{question: fmt.Sprintf("You have %d Gold.", s.view.Run.Gold), brief: true, familiar: true}
	m.offer(
		s.shelf("Cards", func(w view.Ware) bool { return w.Card != nil }),
		s.shelf("Parts", func(w view.Ware) bool { return w.Part != nil }),
		s.shelf("Supplies and skills", func(w view.Ware) bool { return w.Card == nil && w.Part == nil }),
		s.submenu(fmt.Sprintf("Upgrade a card for %d", shop.Upgrade), s.upgrading(shop.Upgrades)),
		s.submenu(fmt.Sprintf("Remove a card for %d", shop.Remove), s.removing()),
		s.submenu("Sell a part", s.selling()),
		s.move("Leave", do(command.Leave)),
	)
	s.ask(s.stop(m))
}

func (s *session) shelf(label string, holds func(view.Ware) bool) choice {
	m := menu{question: "Buy what?"}
	for i, w := range s.view.Shop.Stock {
		if holds(w) && !w.Sold {
			m.offer(s.move(fmt.Sprintf("%s, %d Gold", w.Name, w.Price), indexed(command.Buy, i)).with(s.ware(w)))
		}
	}
	return s.submenu(label, m)
}

func (s *session) ware(w view.Ware) string {
	switch {
	case w.Card != nil:
		return sentences(fmt.Sprint(w.Card.Cost, " energy"), cardInFull(*w.Card))
	case w.Part != nil:
		return sentences(spoken(present.PartKind(*w.Part)), partText(*w.Part))
	case w.Skill != nil:
		return sentences(fmt.Sprintf("A skill, paid from your Gold and then from the bank's %d", s.view.Shop.Bank), spoken(w.Skill.Next))
	}
	return ""
}

func (s *session) selling() menu {
	m := menu{question: "Sell which part?"}
	for _, p := range slices.DeleteFunc(present.Loose(s.view.Run), func(p present.Placed) bool { return p.Resale == 0 }) {
		m.offer(s.move(fmt.Sprintf("%s, for %d Gold", partName(p.Part), p.Resale), command.Command{Do: command.Sell, From: p.At}))
	}
	return m
}
