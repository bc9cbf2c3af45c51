// Package admin is what an operator can do to running servers. With a folder the
// server does it, asked through a socket in that folder: see [Listen] and [Call].
// With a database the operator's own process does, and tells the servers: see [OnDatabase].
package admin

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"lodefall/saves/hosting"
	"lodefall/saves/scores"
	"lodefall/tui/internal/present"
)

// Verb is something that an operator does.
type Verb string

// The verbs.
const (
	Players Verb = "players"
	Kick    Verb = "kick"
	Ban     Verb = "ban"
	Unban   Verb = "unban"
	Bans    Verb = "bans"
	Rename  Verb = "rename"
	Unscore Verb = "unscore"
	Say     Verb = "say"
	Export  Verb = "export"
	Runs    Verb = "runs"
)

// Request is one thing for an [Operator] to do.
type Request struct {
	Do Verb
	// Who names a player or an address, in any way that an operator would.
	Who string
	// Text is a reason, a name, a day or level, or a message.
	Text string
	// These shape a list.
	Connected, JSON bool
}

// Order is what every server has to do for a request. Each answers with the sessions that it concerned.
type Order struct {
	Do     Verb
	Target Target
	Text   string
}

// Session is someone who is connected. A guest has no ID.
type Session struct {
	scores.Player
	Address string    `json:"address"`
	Server  string    `json:"server"`
	Since   time.Time `json:"since"`
}

// Operator carries out requests.
type Operator struct {
	Store hosting.Store
	// Tell gives every server an order. With an error it still returns what some have answered.
	Tell func(Order) ([]Session, error)
}

// Do carries out a request, and writes what came of it.
func (o Operator) Do(r Request, out io.Writer) error {
	switch r.Do {
	case Players:
		return o.listPlayers(r, out)
	case Bans:
		return o.listBans(r, out)
	case Runs:
		return o.exportRuns(out)
	case Say:
		return o.say(r.Text, out)
	}
	do := map[Verb]func(Target, string, io.Writer) error{
		Kick: o.kick, Ban: o.ban, Unban: o.unban, Rename: o.rename, Unscore: o.unscore, Export: o.export,
	}[r.Do]
	if do == nil {
		return fmt.Errorf("this server's release cannot %q", r.Do)
	}
	who, err := o.find(r.Who)
	if err != nil {
		return err
	}
	return do(who, strings.TrimSpace(r.Text), out)
}

// LongestMessage is what fits three rows of the smallest window.
const LongestMessage = 200

// Message returns text as one line that can be shown to players, or says why it cannot.
func Message(text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	switch n := utf8.RuneCountInString(text); {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return "", errors.New("a message must be UTF-8 text, with no control characters")
	case n > LongestMessage:
		return "", fmt.Errorf("a message has at most %d characters, and this one has %d", LongestMessage, n)
	}
	return text, nil
}

func (o Operator) say(text string, out io.Writer) error {
	text, err := Message(text)
	if err != nil {
		return err
	} else if text == "" {
		return errors.New("the message is empty")
	}
	told, err := o.Tell(Order{Do: Say, Text: text})
	fmt.Fprintf(out, "Told %s.\n", present.Count(len(told), "player"))
	return err
}

func (o Operator) kick(who Target, reason string, out io.Writer) error {
	reason, err := Message(reason)
	if err != nil {
		return err
	}
	ended, err := o.Tell(Order{Do: Kick, Target: who, Text: reason})
	if len(ended) == 0 && err == nil {
		return fmt.Errorf("%s is not connected", who)
	}
	fmt.Fprintf(out, "Ended %s.\n", present.Count(len(ended), "connection"))
	return err
}

func (o Operator) ban(who Target, reason string, out io.Writer) error {
	reason, err := Message(reason)
	if err == nil {
		err = o.Store.Ban(hosting.Ban{Target: who.String(), Reason: reason, Since: time.Now().UTC().Truncate(time.Second)})
	}
	if err != nil {
		return err
	}
	ended, err := o.Tell(Order{Do: Ban, Target: who, Text: reason})
	fmt.Fprintf(out, "Banned %s, and ended %s.\n", who, present.Count(len(ended), "connection"))
	return err
}

func (o Operator) unban(who Target, _ string, out io.Writer) error {
	if found, err := o.Store.Unban(who.String()); err != nil {
		return err
	} else if !found {
		return fmt.Errorf("there is no ban of %s: lodefall admin bans lists them", who)
	}
	_, err := o.Tell(Order{Do: Unban, Target: who})
	fmt.Fprintf(out, "Lifted the ban of %s.\n", who)
	return err
}

func (o Operator) rename(who Target, name string, out io.Writer) error {
	err := o.known(who)
	if err == nil && name != "" {
		err = scores.CheckName(name)
	}
	player := scores.Player{ID: who.Player, Name: name}
	if err == nil {
		err = o.Store.Board().Rename(player)
	}
	if err != nil {
		return err
	}
	_, err = o.Tell(Order{Do: Rename, Target: who, Text: name})
	fmt.Fprintf(out, "%s is shown as %s %s.\n", who, player.DisplayName(), player.Tag())
	return err
}

func (o Operator) unscore(who Target, table string, out io.Writer) error {
	if who.Player == "" {
		return errAddress(who)
	}
	switch removed, err := o.Store.Board().Remove(who.Player, table); {
	case err != nil:
		return err
	case removed > 0:
		fmt.Fprintf(out, "Removed %s.\n", present.Count(removed, "score"))
		return nil
	case table == "":
		return fmt.Errorf("%s has no score", who)
	}
	return fmt.Errorf("%s has no score for %q, which must be a day as 2006-01-02 or a level's id", who, table)
}
