package admin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves/hosting"
)

// listed is a player or a guest. Since is when they connected or, if they are not, when they last did or left.
type listed struct {
	Session
	Connected bool `json:"connected"`
}

func (o Operator) listPlayers(r Request, out io.Writer) error {
	sessions, unanswered := o.Tell(Order{Do: Players})
	all, connected := []listed{}, map[string]bool{}
	for _, s := range sessions {
		all, connected[s.ID] = append(all, listed{s, true}), true
	}
	if !r.Connected {
		players, err := o.Store.Players()
		if err != nil {
			return err
		}
		for _, p := range lists.Filter(players, func(p hosting.Player) bool { return !connected[p.ID] }) {
			all = append(all, listed{Session: Session{Player: p.Player, Since: p.Seen.UTC().Truncate(time.Second)}})
		}
	}
	for _, part := range [][]listed{all[:len(sessions)], all[len(sessions):]} {
		slices.SortStableFunc(part, func(a, b listed) int { return b.Since.Compare(a.Since) })
	}
	if r.JSON {
		return errors.Join(writeJSON(out, all), unanswered)
	}
	return errors.Join(writeTable(out, "PLAYER\tFROM\tSERVER\tSINCE (UTC)\tNAME", all, func(p listed) string {
		return fmt.Sprintf("%s\t%s\t%s\t%s\t%s", cmp.Or(p.ID, "guest"), cmp.Or(p.Address, "-"), cmp.Or(p.Server, "away"), minute(p.Since), cmp.Or(p.Name, "-"))
	}), unanswered)
}

func (o Operator) listBans(r Request, out io.Writer) error {
	bans, err := o.Store.Bans()
	if err != nil {
		return err
	} else if r.JSON {
		return writeJSON(out, bans)
	}
	return writeTable(out, "BANNED\tSINCE (UTC)\tREASON", bans, func(b hosting.Ban) string {
		return fmt.Sprintf("%s\t%s\t%s", b.Target, minute(b.Since), cmp.Or(b.Reason, "-"))
	})
}

func minute(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }

func writeTable[T any](out io.Writer, head string, rows []T, cells func(T) string) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, head)
	for _, row := range rows {
		fmt.Fprintln(table, cells(row))
	}
	return table.Flush()
}

func writeJSON[T any](out io.Writer, list []T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(append([]T{}, list...))
}

func (o Operator) export(who Target, _ string, out io.Writer) error {
	if err := o.known(who); err != nil {
		return err
	}
	return host.ReadStored(o.Store.Saves(who.Player), time.Now()).Archive(out)
}

// exportRuns writes a JSON line for each. One player's damaged history does not keep back the others'.
func (o Operator) exportRuns(out io.Writer) (unread error) {
	players, err := o.Store.Players()
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(out)
	for _, p := range players {
		runs, err := host.ReadStored(o.Store.Saves(p.ID), time.Now()).Runs()
		if err != nil {
			unread = errors.Join(unread, fmt.Errorf("player %s: %w", p.ID, err))
		}
		for _, run := range runs {
			err := encoder.Encode(struct {
				Player string `json:"player"`
				view.Record
			}{p.ID, run})
			if err != nil {
				return err
			}
		}
	}
	return unread
}
