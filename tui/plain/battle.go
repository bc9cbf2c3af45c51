package plain

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// turnState is what was last said of a battle, so that only changes are said again.
type turnState struct {
	turn      int
	at        def.Pos
	resources []string
	forecast  string
	hand      []string
}

func (s *session) battle() {
	b := s.view.Battle
	was := s.heard
	if s.arrived() {
		if s.said = (turnState{}); was.floor != s.heard.floor || was.run != s.heard.run || was.lesson != s.heard.lesson || !b.Won {
			s.sayFloor()
		}
		if b.Calm {
			s.sayCalm()
		}
	}
	switch {
	case b.Hold == view.HoldChoice:
		s.ask(s.withMenu(s.options(b.Question+".", b.Options)))
	case b.Calm:
		s.sayLesson()
		s.ask(s.withMenu(s.calmMenu()))
	default:
		s.sayChanges()
		s.sayLesson()
		s.ask(s.withMenu(s.turnMenu()))
	}
}

// sayChanges describes a new turn, or else what the last move changed. It waits while answers are typed ahead.
func (s *session) sayChanges() {
	b := s.view.Battle
	if len(s.ahead) > 0 {
		return
	}
	was, now := s.said, turnState{b.Turn, s.diver().At, s.resources(), s.forecast(b), s.handNames()}
	if s.said = now; now.turn != was.turn {
		s.sayTurn()
		s.say(titled("If the turn ends now", now.forecast))
		return
	}
	var places []string
	if now.at != was.at {
		places = present.Each(s.units(awake), s.placed)
	}
	changed := slices.DeleteFunc(slices.Clone(now.resources), func(r string) bool { return slices.Contains(was.resources, r) })
	s.say(present.Sentences(titled("You have", changed...), titled("Enemies", places...)))
	drawn := slices.Clone(now.hand)
	for _, name := range was.hand {
		if i := slices.Index(drawn, name); i >= 0 {
			drawn = slices.Delete(drawn, i, i+1)
		}
	}
	s.say(titled("New in hand", counted(drawn)...))
	if now.forecast != was.forecast {
		s.say(titled("If the turn ends now", now.forecast))
	}
}

func (s *session) turnMenu() menu {
	legal := s.host.Legal()
	can := func(kinds ...command.Do) bool {
		return slices.ContainsFunc(legal, func(c command.Command) bool { return slices.Contains(kinds, c.Do) })
	}
	m := menu{question: "Your move.", brief: true, repeated: true, words: append(s.steps(), s.hand()...)}
	m.offer(
		choice{label: "Card", key: "c", do: s.cards}.needs(can(command.Play), "no card can be played now"),
		choice{label: "Move", key: "m", do: s.moves}.needs(can(command.Step), "no step can be taken now"),
		choice{label: "Build", key: "b", do: s.building}.needs(can(command.Build, command.Upgrade, command.Scrap), s.whyNoBuilding()),
		choice{label: "End turn", key: "e", do: func() { s.apply(do(command.EndTurn)) }},
		choice{label: "Look", key: "x", do: s.lookMenu},
		choice{label: "Dash", do: s.dashes}.needs(can(command.Dash), s.host.Check(do(command.Dash)).Error()),
		s.move("Undo", do(command.Undo)).keyed("z"),
		s.salve(),
		s.exitChoice(command.Lift),
		choice{label: "Hint", do: s.hint}.needs(s.host.Hintable(), "a scored dive has none"),
		s.exitChoice(command.Descend),
	)
	return m
}

func (s *session) calmMenu() menu {
	m := menu{question: "Where to?", brief: true, repeated: true, words: s.steps()}
	timed := func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State != view.ExitClosed }
	if s.allows(do(command.Gather)) && slices.ContainsFunc(s.view.Battle.Exits, timed) {
		m.question = "A timed lift will not wait while you gather. Where to?"
	}
	wait := s.move("Wait", do(command.EndTurn))
	wait.do = func() {
		if s.apply(do(command.EndTurn)) && s.view.Screen == view.ScreenBattle {
			s.say(s.exits())
		}
	}
	m.offer(
		s.move("Gather loot", do(command.Gather)), s.exitChoice(command.Descend), s.exitChoice(command.Lift),
		choice{label: "Walk to", key: "m", do: s.destinations},
		choice{label: "Look", key: "x", do: s.lookMenu},
		wait,
		s.move("Undo", do(command.Undo)).keyed("z"),
		s.salve(),
	)
	return m
}

func (s *session) salve() choice {
	b := s.view.Battle
	return s.move(fmt.Sprintf("Salve of %d health (%d left)", b.SalveHeal, b.Salves), do(command.Drink))
}

// towerFunds says an amount of whatever pays for this diver's towers.
func (s *session) towerFunds(amount int) string {
	for _, r := range s.view.Battle.Resources {
		if slices.Contains(r.Pays, def.PayTowers) {
			return fmt.Sprint(amount, " ", r.Name)
		}
	}
	return fmt.Sprint(amount)
}

func (s *session) whyNoBuilding() string {
	if len(s.view.Battle.Designs) == 0 {
		return "you have no complete design"
	}
	return "no tower can be built with " + s.towerFunds(s.view.Battle.Coin) + ", and none is near"
}

// distinct returns the index of the first of each kind of card.
func distinct(cards []view.Card) (firsts []int) {
	for i, c := range cards {
		if !slices.ContainsFunc(cards[:i], func(other view.Card) bool { return other.Name == c.Name && other.Text == c.Text }) {
			firsts = append(firsts, i)
		}
	}
	return firsts
}

func (s *session) cards() { s.ask(menu{question: "Which card?", choices: s.hand()}) }

// hand returns a choice for each kind of card, those that can be played first.
func (s *session) hand() []choice {
	hand, legal := s.view.Battle.Hand, s.host.Legal()
	var open, shut []choice
	for _, i := range distinct(hand) {
		c := hand[i]
		plays := lists.Filter(legal, func(cmd command.Command) bool { return cmd.Do == command.Play && cmd.Index == i })
		switch {
		case len(plays) == 0:
			no := s.host.Check(command.Command{Do: command.Play, Index: i})
			shut = append(shut, choice{label: c.Name, refusal: cmp.Or(c.Refusal, no.Error())})
		case c.Target == def.TargetNone:
			open = append(open, s.move(cardName(c), plays[0]).with(present.Sentences(cardText(c), textIf(s.host.Fork().Futile(plays[0]), "it would do nothing now"))))
		case len(plays) == 1:
			open = append(open, choice{label: cardName(c), detail: present.Sentences(cardText(c), "only on "+s.tile(plays[0].At)), do: func() {
				if s.targetIsTyped(plays[0].At) {
					s.aim(c.Name+" on what?", plays)
				} else {
					s.apply(plays[0])
				}
			}})
		default:
			open = append(open, choice{label: cardName(c), detail: cardText(c), do: func() { s.aim(c.Name+" on what?", plays) }})
		}
	}
	return append(open, shut...)
}

// whyNotBuild says why a design can be built nowhere.
func (s *session) whyNotBuild(design int) string {
	no := s.host.Check(command.Command{Do: command.Build, Index: design, At: s.diver().At})
	if no.Reason == command.Blocked || no.Reason == command.NoBuilding {
		return "there is no room"
	}
	return no.Error()
}

func (s *session) building() {
	b, legal := s.view.Battle, s.host.Legal()
	m := menu{question: "Build what? You have " + s.towerFunds(b.Coin) + "."}
	for i, d := range b.Designs {
		sites := lists.Filter(legal, func(cmd command.Command) bool { return cmd.Do == command.Build && cmd.Index == i })
		m.offer(choice{
			label: list(d.Name, s.towerFunds(d.Cost)), detail: fmt.Sprintf("%d damage to %s", d.Damage, d.Aim),
			do: func() { s.aim("Build "+d.Name+" where?", sites) },
		}.needs(len(sites) > 0, s.whyNotBuild(i)))
	}
	for _, u := range s.units(isTower) {
		if upgrade := (command.Command{Do: command.Upgrade, At: u.At}); s.allows(upgrade) {
			m.offer(s.move(list("Upgrade "+s.name(u), s.towerFunds(u.Tower.UpgradeCost)), upgrade).with(s.preview(upgrade).text))
		}
		if scrap := (command.Command{Do: command.Scrap, At: u.At}); s.allows(scrap) {
			m.offer(s.move("Scrap "+s.name(u)+" for "+s.towerFunds(u.Tower.Refund), scrap))
		}
	}
	s.ask(m)
}

// hint gives a hint, once the player has accepted what it costs.
func (s *session) hint() {
	if s.host.Timed() {
		s.confirmWith(present.TakeHint, s.sayHint)
	} else {
		s.sayHint()
	}
}

// sayHint says the best bot's next move, and offers to make it.
func (s *session) sayHint() {
	fork, err := s.host.TakeHint()
	if s.failed(err) {
		return
	}
	b, cmd := s.view.Battle, bot.Hint(fork)
	advice, follow := present.Advice(s.view.Run, b, cmd), func() { s.apply(cmd) }
	switch cmd.Do {
	case command.Dash:
		advice += " " + s.where(s.preview(cmd).at)
	case command.Play:
		advice += textIf(b.Hand[cmd.Index].Target != def.TargetNone, " on %s", s.tile(cmd.At))
	case command.Build:
		advice += " " + s.where(cmd.At)
	case command.Upgrade, command.Scrap:
		advice += " " + s.tile(cmd.At)
	case command.Lift, command.Descend:
		follow = func() { s.offerExit(cmd.Do) }
	default:
	}
	reason := present.Reason(cmd, b, bot.FollowHint(fork, cmd))
	s.ask(menu{question: "Hint: " + advice + textIf(reason != "", ", so that %s", reason) + ".", brief: true, choices: []choice{{label: "Do it", do: follow}}})
}
