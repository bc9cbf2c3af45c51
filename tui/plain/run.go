package plain

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) path() {
	run, paths := s.view.Run, s.view.Path
	if paths.Chosen != nil {
		q := present.ConfirmPath
		m := menu{question: present.Sentences(q.Title, q.Text), brief: true, choices: []choice{s.move(q.Yes, do(command.Confirm))}}
		for i := range paths.Paths {
			if i != *paths.Chosen {
				m.offer(s.move(fmt.Sprint("Switch to path ", i+1), indexed(command.Choose, i)))
			}
		}
		s.ask(s.withMenu(m))
		return
	}
	m := menu{question: fmt.Sprintf("%s. %s: %s.", present.ChoosePath, spoken(present.Location(run)), paths.Paths[0].Type)}
	for i, p := range paths.Paths {
		words := present.PathHints(p)
		if p.Mark != def.MarkNone {
			words = slices.Insert(words, 0, line(present.AboutMark(p.Mark)...))
		}
		next := line(present.Marks(p.Next)...)
		m.offer(s.move(list(append(words, textIf(next != "", "leads on to %s", next))...), indexed(command.Choose, i)))
	}
	if paths.CanAssemble {
		m.offer(s.move("Back to Assembly", do(command.Assemble)))
	}
	s.ask(s.withMenu(m))
}

func (s *session) relic() {
	m := menu{question: present.Sentences(present.RelicTitle(s.view.Relic), "take one")}
	for i, relic := range s.view.Relic.Relics {
		detail := present.Sentences(spoken(relic.Text), sheet(present.Terms(relic.Terms...)))
		m.offer(s.move(list(relic.Name, textIf(relic.Drawback, "with a drawback")), indexed(command.Choose, i)).with(detail))
	}
	s.offerSkip(&m, s.view.Relic.Redraws)
	s.ask(s.withMenu(m))
}

func (s *session) build() {
	m, details := menu{question: present.Sentences(present.BuildQuestion(s.view.Run))}, menu{question: "Of which build?", brief: true}
	for i, b := range s.view.Build.Builds {
		m.offer(s.move(b.Name, indexed(command.Choose, i)).with(table(present.Text{present.Normal.Span(b.Text)}, present.BuildRows(b))))
		details.add(b.Name, func() {
			for _, tab := range present.BuildTabs(b) {
				s.say(present.Each(tab.Items, itemText)...)
			}
		})
	}
	m.offer(s.submenu("Details", details))
	s.ask(s.withMenu(m))
}

func (s *session) reward() {
	r := s.view.Reward
	m := menu{question: present.Sentences(line(present.Rewards(r)...), line(present.RelicsEarned(s.view.Run)...), "take a card")}
	for i, c := range r.Cards {
		item := present.CardItem(c)
		item.Command = indexed(command.Choose, i)
		m.offer(s.item(item))
	}
	s.offerSkip(&m, r.Redraws)
	s.ask(s.withMenu(m))
}

// offerSkip adds the ways to turn an offer down.
func (s *session) offerSkip(m *menu, redraws int) {
	if m.offer(s.move("Skip", do(command.Skip))); redraws > 0 {
		m.offer(s.move(present.Redraw(redraws), do(command.Redraw)))
	}
}

func (s *session) options(question string, options []view.Option) menu {
	m := menu{question: question}
	for i, o := range options {
		if o.Card != nil {
			o.Label = cardName(*o.Card)
		}
		m.offer(s.move(o.Label, indexed(command.Choose, i)).with(spoken(present.OptionText(o))))
	}
	return m
}

func (s *session) event() {
	e := s.view.Event
	if s.arrived() {
		s.say(present.Sentences(e.Name, spoken(e.Scene)), spoken(present.Sentences(e.Outcome...)))
	}
	if len(e.Outcome) == 0 {
		s.ask(s.withMenu(s.options(s.supplies()+" What do you do?", e.Options)))
		return
	}
	s.ask(s.withMenu(menu{question: s.supplies(), brief: true, choices: []choice{s.move(present.LeaveEvent, do(command.Leave))}}))
}

func (s *session) pick() {
	verb, cards := present.Pick(s.view.Run, s.view.Pick)
	m := s.items(present.Capitalize(verb)+" which card?", cards)
	m.offer(s.move("Skip", do(command.Skip)))
	s.ask(s.withMenu(m))
}

func (s *session) exit() {
	run, m := s.view.Run, menu{question: present.ExitQuestion(s.view.Run)}
	if run.Portal != nil {
		m.offer(s.move("Portal", do(command.Descend)).with(exitText(present.Portal(run))))
	}
	if run.Lift != nil {
		m.offer(choice{label: "Lift", detail: exitText(present.Lift(run)), do: func() {
			s.confirm("Take the lift?", func() { s.apply(do(command.Lift)) })
		}})
	}
	s.ask(s.withMenu(m))
}

func (s *session) boon() {
	if found := s.view.Boon.Line; found != nil && s.arrived() {
		s.sayf("%s: %s", found.Name, found.Text)
	}
	m := menu{question: present.Sentences(s.health(), present.TakeBoon)}
	for i, b := range s.view.Boon.Boons {
		m.offer(s.move(b.Name, indexed(command.Choose, i)).with(spoken(b.Text)))
	}
	s.ask(s.withMenu(m))
}

func (s *session) health() string {
	return fmt.Sprintf("health %d of %d", s.view.Run.Health, s.view.Run.MaxHealth)
}

func (s *session) supplies() string {
	return present.Sentences(list(s.health(), fmt.Sprint(s.view.Run.Gold, " Gold"), present.Count(s.view.Run.Salves, "salve")))
}

func (s *session) shop() {
	run, shop := s.view.Run, s.view.Shop
	if s.arrived() {
		s.say(present.Sentences(shop.Name, spoken(shop.Text), s.health()))
	}
	m := menu{question: fmt.Sprintf("You have %d Gold.", run.Gold), brief: true, repeated: true}
	m.offer(
		s.shelf("Cards", func(w view.Ware) bool { return w.Card != nil }),
		s.shelf("Parts", func(w view.Ware) bool { return w.Part != nil }),
		s.shelf("Supplies and skills", func(w view.Ware) bool { return w.Card == nil && w.Part == nil && w.Relic == nil }),
	)
	for _, service := range present.Services(run, shop, s.host.Legal()) {
		label := service.Name.Text + textIf(service.Note.Text != "", " for %s", line(service.Note))
		m.offer(s.submenu(label, s.items(strings.Replace(service.Name.Text, " a ", " which ", 1)+"?", present.ServiceItems(run, shop, service.Command.Do))))
	}
	m.offer(s.move("Leave", do(command.Leave)))
	if isRelic := func(w view.Ware) bool { return w.Relic != nil }; slices.ContainsFunc(shop.Stock, isRelic) {
		m.offer(s.shelf("Relics", isRelic)) // last, so that the others keep their numbers
	}
	s.ask(s.withMenu(m))
}

func (s *session) shelf(label string, holds func(view.Ware) bool) choice {
	m := menu{question: "Buy what?"}
	for i, w := range s.view.Shop.Stock {
		if holds(w) && !w.Sold {
			m.offer(s.item(present.Ware(s.view.Run, s.view.Shop, i)))
		}
	}
	return s.submenu(label, m)
}
