package plain

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) camp() {
	c := s.view.Camp
	if s.arrived() {
		s.say(present.Sentences("Camp, in the slot "+c.Name, line(present.SlotMode(c.Ironclad, c.Lives)...)))
	}
	m := menu{question: fmt.Sprintf("The bank holds %d Gold.", c.Bank), brief: true, zero: &choice{label: "Title", do: s.leave}}
	m.add("Dive", s.pickLevel)
	m.add("Skills", func() { s.ask(s.skills()) })
	m.offer(choice{label: "Loadout, stash and blueprints", do: func() { s.ask(s.stash()) }}.needs(len(c.Stash) > 0, "the stash is empty"))
	m.add("Achievements", s.achievements)
	m.add("Seed", func() {
		if seed, ok := s.text("Type the seed of the next run."); ok && !s.failed(s.host.SetSeed(seed)) {
			s.sayf("The next run's seed is %s.", seed)
		}
	})
	if len(c.Unlocks) > 0 {
		m.add("Unlocks", func() { s.ask(s.unlocks()) })
	}
	s.ask(m)
}

func (s *session) pickLevel() {
	m := menu{question: "Which level?"}
	for _, l := range slices.Backward(s.view.Camp.Levels) {
		if l.Reachable {
			detail := present.Sentences(line(present.LevelStatus(l, l.BestTime)...), sheet(present.Terms(l.Pressures...)))
			m.offer(choice{label: l.Name, detail: detail, do: func() { s.pickDiver(l) }})
		}
	}
	s.askUnlessOne(m)
}

func (s *session) pickDiver(l view.Level) {
	m := menu{question: "Which diver?"}
	for _, d := range s.view.Camp.Divers {
		detail := present.Sentences(sheet(present.DiverSheet(d)), textIf(d.BestTimes[l.ID] > 0, "best time here: %s", present.Count(d.BestTimes[l.ID], "turn")))
		m.offer(choice{label: d.Name, detail: detail, do: func() { s.pickKit(l, d) }}.needs(d.Needs == "", "it is locked"))
	}
	s.askUnlessOne(m)
}

func (s *session) pickKit(l view.Level, d view.Diver) {
	m := menu{question: "Which kit?"}
	for _, k := range d.Kits {
		m.offer(choice{label: k.Name, detail: sheet(present.KitSheet(k)), do: func() { s.pickFloor(l, d, k) }}.needs(k.Needs == "", "it is locked"))
	}
	s.askUnlessOne(m)
}

func (s *session) pickFloor(l view.Level, d view.Diver, k view.Kit) {
	m := menu{question: "Start where? Below floor 1: " + present.AboutDrop}
	for _, floor := range l.Starts {
		m.offer(s.move(fmt.Sprintf("Floor %d, %s", floor, l.Floors[floor-1]), command.Command{Do: command.Dive, ID: l.ID, Diver: d.ID, Kit: k.ID, Floor: floor}))
	}
	s.askUnlessOne(m)
}

func (s *session) unlocks() menu {
	bank := s.view.Camp.Bank
	m := menu{question: fmt.Sprintf("Which unlock? The bank holds %d Gold.", bank)}
	for _, u := range s.view.Camp.Unlocks {
		m.add(present.Sentences(list(u.Name, line(present.UnlockState(u, bank))), present.UnlockKind(u), u.Needs), func() {
			uses := menu{question: present.Sentences(u.Name, u.Text, sheet(present.UnlockSheet(u)))}
			if label, cmd, news := present.UseUnlock(u); label != "" {
				uses.offer(s.move(spoken(label), cmd).with(news))
			}
			for _, tab := range present.UnlockTabs(u) {
				uses.add("Read the "+strings.ToLower(tab.Label), func() { s.say(present.Each(tab.Items, itemText)...) })
			}
			s.ask(uses)
		})
	}
	return m
}

func (s *session) skills() menu {
	m := menu{question: fmt.Sprintf("Buy which skill? The bank holds %d Gold.", s.view.Camp.Bank)}
	for _, k := range s.view.Camp.Skills {
		c := s.move(list(k.Name, textIf(k.Level > 0, "level %d of %d", k.Level, k.Top)), present.BuySkill(k))
		m.offer(c.with(present.Sentences(textIf(k.Level > 0, "%s", spoken(k.Text)), textIf(k.Price > 0, "for %d Gold: %s", k.Price, spoken(k.Next)))))
	}
	return m
}

func (s *session) stash() menu {
	m := menu{question: "Which find? Those that are worn are the loadout."}
	for i, f := range s.view.Camp.Stash {
		m.add(present.Sentences(list(f.Name+textIf(f.Level > 1, " level %d", f.Level), line(present.Gold(f.Price))), sheet(present.FindSheet(f)[1:])), func() {
			uses := menu{question: fmt.Sprintf("%s. The bank holds %d Gold.", f.Name, s.view.Camp.Bank)}
			if f.Slot != nil {
				uses.offer(s.move(present.Wear(f, i)))
			}
			if f.Blueprint > 0 {
				uses.offer(s.move(spoken(present.BuyLevel(f.Level+1, f.Blueprint)), indexed(command.Blueprint, i)).with(spoken(f.Next)))
			}
			sale := s.move(spoken(present.SellFor(f.Price)), indexed(command.SellFind, i))
			if q, needed := present.ConfirmSale(s.view.Camp.Stash, i); needed {
				sell := sale.do
				sale.do = func() { s.confirmWith(q, sell) }
			}
			uses.offer(sale)
			s.ask(uses)
		})
	}
	return m
}
