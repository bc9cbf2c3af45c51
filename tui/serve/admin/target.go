package admin

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/game/lists"
	"lodefall/saves/hosting"
)

// Target is a player, or else some addresses.
type Target struct {
	Player  string
	Network netip.Prefix
}

func (t Target) String() string {
	if t.Network.IsValid() {
		return t.Network.String()
	}
	return t.Player
}

// Covers reports whether someone who is connected is the target. A guest has no id.
func (t Target) Covers(id string, from netip.Addr) bool {
	return id != "" && id == t.Player || t.Network.Contains(from)
}

// idBytes is how much of a key's hash is a player's id.
const idBytes = 16

// OwnKey returns a key without any certificate around it.
func OwnKey(key ssh.PublicKey) ssh.PublicKey {
	if certificate, ok := key.(*ssh.Certificate); ok {
		return certificate.Key
	}
	return key
}

// PlayerID returns what the log calls the player with a key, which is also the name of their folder.
func PlayerID(key ssh.PublicKey) string {
	sum := sha256.Sum256(OwnKey(key).Marshal())
	return hex.EncodeToString(sum[:idBytes])
}

// Network returns what counts as one address: in IPv6 that is a /64, which one machine may have.
func Network(ip netip.Addr) netip.Prefix {
	bits := 64
	if ip = ip.Unmap(); ip.Is4() {
		bits = 32
	}
	network, _ := ip.Prefix(bits) // all that are not IP count as one
	return network
}

// ParseTarget reads a whole id, a public key or its fingerprint, an address or a network.
func ParseTarget(text string) (t Target, ok bool) {
	fingerprint, prefixed := strings.CutPrefix(text, "SHA256:")
	if id, err := hex.DecodeString(text); err == nil && len(id) == idBytes {
		t.Player = hex.EncodeToString(id)
	} else if sum, err := base64.RawStdEncoding.DecodeString(fingerprint); prefixed && err == nil && len(sum) == sha256.Size {
		t.Player = hex.EncodeToString(sum[:idBytes])
	} else if ip, err := netip.ParseAddr(text); err == nil {
		t.Network = Network(ip)
	} else if from, err := netip.ParseAddrPort(text); err == nil { // as the log has it
		t.Network = Network(from.Addr())
	} else if network, err := netip.ParsePrefix(text); err == nil {
		t.Network = network.Masked()
	} else if key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(text)); err == nil {
		t.Player = PlayerID(key)
	}
	return t, t != Target{}
}

// find also takes the start of an id, a name, a tag or a name with its tag, if that is only one player's.
func (o Operator) find(text string) (Target, error) {
	const shortest, listed = 4, 10
	text = strings.TrimSpace(text)
	if t, ok := ParseTarget(text); ok {
		return t, nil
	}
	all, err := o.Store.Players()
	if err != nil {
		return Target{}, err
	}
	name, tag, tagged := strings.Cut(text, "#")
	name = strings.TrimSpace(name)
	found := lists.Filter(all, func(p hosting.Player) bool {
		if tagged {
			return len(tag) >= shortest && strings.HasPrefix(p.ID, tag) && (name == "" || strings.EqualFold(name, p.DisplayName()))
		}
		return len(text) >= shortest && strings.HasPrefix(p.ID, text) || text != "" && strings.EqualFold(text, p.Name)
	})
	switch len(found) {
	case 0:
		return Target{}, fmt.Errorf("%.60q is no player's id, name or key, and no address: lodefall admin players lists them", text)
	case 1:
		return Target{Player: found[0].ID}, nil
	}
	ids := lists.Map(found[:min(len(found), listed)], func(p hosting.Player) string { return p.ID + "  " + p.DisplayName() })
	return Target{}, fmt.Errorf("%q fits %d players, so give an id:\n%s", text, len(found), strings.Join(ids, "\n"))
}

// known says why a target is not a player who has saves.
func (o Operator) known(who Target) error {
	if who.Player == "" {
		return errAddress(who)
	}
	all, err := o.Store.Players()
	if err == nil && !slices.ContainsFunc(all, func(p hosting.Player) bool { return p.ID == who.Player }) {
		return fmt.Errorf("there is no player %s", who)
	}
	return err
}

func errAddress(who Target) error {
	return fmt.Errorf("this takes a player, and %s is an address", who)
}
