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

func (s *session) fitted() (parts []present.Placed) {
	for i, d := range s.view.Run.Designs {
		for slot, p := range d.Parts {
			if p != nil {
				parts = append(parts, present.Placed{Part: *p, At: command.Place{Area: command.Grid, Index: i, Slot: def.Slot(slot)}})
			}
		}
	}
	return parts
}

func (s *session) assembly() {
	if s.arrived() {
		fresh := slices.DeleteFunc(present.LooseParts(s.view.Run), func(p present.Placed) bool { return !p.New })
		s.say(present.Sentences("Assembly", titled("New", present.Each(fresh, func(p present.Placed) string { return fmt.Sprintf("%s (%s)", p.Name, p.Slot) })...)))
		if present.Early(s.view.Run, 1) && !s.host.Settings().NoTips {
			s.say("Three parts make a tower: a Muzzle fires, a Bearing sets where it can hit, and a Base sets its health and cost. Fit all three into one empty design.")
		}
		if next := s.view.Assembly.Next; len(next) > 0 {
			s.sayf("Next is floor %d, %s: %s.", next[0].Floor, next[0].Type, strings.Join(present.Each(next, func(p view.Path) string { return line(present.PathLine(p)...) }), "; or "))
		}
	}
	m := menu{question: "Assemble your towers.", brief: true, repeated: true}
	m.offer(
		s.move("Ready", do(command.Ready)),
		s.submenu("Fit a loose part", s.parts(present.LooseParts(s.view.Run))),
		s.submenu("Move a fitted part", s.parts(s.fitted())),
		s.submenu("Wear gear", s.wearing()),
		choice{label: "Designs", do: s.sayDesigns},
	)
	s.ask(s.withMenu(m))
}

func (s *session) sayDesigns() {
	s.say(present.Each(present.Towers(s.view.Run).Items, func(item present.Item) string { return present.Sentences("Design "+item.Name.Text, itemText(item)) })...)
}

func (s *session) parts(parts []present.Placed) menu {
	m := menu{question: "Which part?"}
	for _, p := range parts {
		c := choice{label: list(p.Name, spoken(present.PartKind(p.Part))), detail: sheet(present.PartText(p.Part)), do: func() { s.place(p) }}
		if p.At.Area == command.Grid {
			c.detail = fmt.Sprint("in design ", p.At.Index+1)
		}
		m.offer(c)
	}
	return m
}

// place asks where a part should go, and says what each design would become.
func (s *session) place(p present.Placed) {
	run := s.view.Run
	m := menu{question: "Put " + p.Name + " where?"}
	for i, d := range run.Designs {
		cmd := command.Command{Do: command.Move, From: p.At, To: command.Place{Area: command.Grid, Index: i, Slot: p.Slot}}
		c := s.move(fmt.Sprint("Design ", i+1), cmd)
		if fork := s.host.Fork(); fork.Advance(cmd) == nil {
			after := fork.View().Run
			c.detail = present.Sentences(line(present.MoveEffects(run, after, d.Parts[p.Slot])...),
				textIf(d.Complete, "it has %d damage and %d health, for %d Coin", d.Damage, d.Health, d.Cost), "it becomes: "+sheet(present.DesignSheet(after.Designs[i])))
			c.do = func() {
				if s.apply(cmd) {
					s.sayf("%s is in design %d.", p.Name, i+1)
				}
			}
		}
		m.offer(c)
	}
	if p.At.Area == command.Grid {
		to := command.Place{Area: command.Inventory, Index: slices.Index(run.Inventory, nil)}
		if to.Index < 0 {
			to = command.Place{Area: command.Repository, Index: len(run.Repository)}
		}
		m.offer(s.move("Away, with the loose parts", command.Command{Do: command.Move, From: p.At, To: to}))
	}
	s.ask(m)
}

func (s *session) wearing() menu {
	m := menu{question: "Wear what?"}
	for i, f := range s.view.Run.Finds {
		if cmd := indexed(command.Wear, i); s.allows(cmd) {
			m.offer(s.move(f.Name, cmd).with(sheet(present.FindSheet(f)[1:])))
		}
	}
	return m
}
