package status

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
)

// Party is someone who has to do what no command can.
type Party string

// The parties.
const (
	// Owner is whoever decides what is to run: the author of the rollout, the manifests or the Subscription.
	Owner Party = "owner"
	// Platform is whoever runs the cluster, its network, its registries and OLM.
	Platform Party = "platform"
	// Publisher is whoever builds the operator or its catalog.
	Publisher Party = "publisher"
)

// Remedy is the way out of a fault. It has commands, or needs someone, or both.
type Remedy struct {
	// Text says what to do, and ends in the commands.
	Text string `json:"remedy"`
	// Commands are to be run in order, by a POSIX shell.
	Commands []string `json:"commands,omitempty"`
	// YAML is the part of the commands' work that belongs in Git.
	YAML string `json:"yaml,omitempty"`
	// Risk is what the commands may cost.
	Risk string `json:"risk,omitempty"`
	// Needs is who has to act before the commands can help, or instead of any.
	Needs Party `json:"needs,omitempty"`
}

// Change is one step of a remedy. It has YAML if it changes what people declare.
type Change struct{ Command, YAML string }

// Fix returns a remedy that is carried out by making changes.
func Fix(what, risk string, changes ...Change) Remedy {
	r := Remedy{Risk: risk}
	var documents []string
	for _, change := range changes {
		r.Commands = append(r.Commands, change.Command)
		if change.YAML != "" {
			documents = append(documents, change.YAML)
		}
	}
	r.Text, r.YAML = what+": "+strings.Join(r.Commands, " && "), strings.Join(documents, "---\n")
	return r
}

// Refer returns a remedy that no command can carry out.
func Refer(who Party, what string) Remedy { return Remedy{Text: what, Needs: who} }

// After returns the remedy for a fault whose cause someone has to remove first.
func (r Remedy) After(who Party, first string) Remedy {
	r.Text, r.Needs = first+"; then "+r.Text, who
	return r
}

// And joins the remedies of two causes of one fault.
func (r Remedy) And(other Remedy) Remedy {
	switch {
	case r.Text == "":
		return other
	case strings.Contains(r.Text, other.Text):
		return r
	}
	if !strings.Contains(r.Risk, other.Risk) {
		r.Risk = strings.TrimPrefix(r.Risk+"; "+other.Risk, "; ")
	}
	r.Text, r.Commands, r.Needs = r.Text+"; "+other.Text, slices.Concat(r.Commands, other.Commands), cmp.Or(r.Needs, other.Needs)
	r.YAML = strings.TrimSuffix(strings.TrimPrefix(r.YAML+"---\n"+other.YAML, "---\n"), "---\n")
	return r
}

// Or adds another way out, unless that is empty. After commands it is a comment, so that the line can still be pasted.
func (r Remedy) Or(other string) Remedy {
	switch {
	case other == "":
	case len(r.Commands) > 0:
		r.Text += " # or " + other
	default:
		r.Text += "; or " + other
	}
	return r
}

// Kubectl writes commands for the namespace that it names, or for objects that have none.
type Kubectl string

// Line returns a command.
func (k Kubectl) Line(args ...string) string {
	if k == "" {
		return Command(append([]string{"kubectl"}, args...)...)
	}
	return Command(append([]string{"kubectl", "-n", string(k)}, args...)...)
}

// Run returns a change to something that is not kept in Git.
func (k Kubectl) Run(args ...string) Change { return Change{Command: k.Line(args...)} }

// Set returns a merge patch of something that people declare. A nil value removes its field.
func (k Kubectl) Set(resource, name string, fields olm.Fields) Change {
	return Change{k.Line("patch", resource, name, "--type=merge", "-p", JSON(fields)), k.Fragment("set in", resource, name, fields)}
}

// Remove returns the deletion of something that people declare.
func (k Kubectl) Remove(resource, name string) Change {
	return Change{k.Line("delete", resource, name), k.Fragment("delete", resource, name, nil)}
}

// Fragment returns fields as YAML, under a comment that says what is to be done with them, and where.
func (k Kubectl) Fragment(verb, resource, name string, fields olm.Fields) string {
	kind, _, _ := strings.Cut(resource, ".")
	text := fmt.Sprintf("# %s %s %s\n", verb, kind, Plain(strings.TrimPrefix(string(k)+"/"+name, "/")))
	if fields == nil {
		return text
	}
	body, _ := yaml.Marshal(fields) // it has only plain values
	return text + string(body)
}

// Create returns the change that makes an object, given as lines of YAML.
func Create(lines ...string) Change {
	return Change{Command(append([]string{"printf", `%s\n`}, lines...)...) + " | kubectl apply -f -", strings.Join(lines, "\n") + "\n"}
}

// JSON encodes plain values on one line, as people would write them.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // plain values cannot fail
	return strings.TrimSpace(text.String())
}

var plainWord = regexp.MustCompile(`^[A-Za-z0-9_@%+=:,./-]+$`)

// Command joins words into a command that a POSIX shell reads back as those very words.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
