package simulation

import (
	"encoding/json"
	"slices"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// resources has the names that remedies use with kubectl.
var resources = map[string]string{
	"operatorrollout": history.Rollouts, "subscription.operators.coreos.com": "subscriptions", "installplan": "installplans",
	"csv": "clusterserviceversions", "deployment": "deployments", "configurationpolicy": history.Policies,
}

// command is a line of a remedy.
type command struct {
	verb string
	key  history.Key
	// args are the words after the object's name.
	args []string
}

// parseCommand understands the kubectl commands that name one object. It returns false for any other line.
func parseCommand(line string) (c command, understood bool) {
	words := shellWords(line)
	if words[0] != "kubectl" {
		return c, false
	}
	words = words[1:]
	if words[0] == "-n" {
		c.key.Namespace, words = words[1], words[2:]
	}
	c.verb, c.key.Resource, c.key.Name, c.args = words[0], resources[words[1]], words[2], words[3:]
	return c, c.key.Resource != ""
}

// shellWords splits a line at the spaces that are outside single quotes.
func shellWords(line string) (words []string) {
	for i, part := range strings.Split(line, "'") {
		if i%2 == 1 {
			words = append(words, part)
		} else {
			words = append(words, strings.Fields(part)...)
		}
	}
	return words
}

// paste runs a remedy's commands. Like the shell's &&, it stops at the first that fails.
func (r *run) paste(lines []string) {
	for _, line := range lines {
		r.transcript.note(r.server.Now, "$ %s", line)
		if r.enter(line) != nil {
			return
		}
	}
}

func (r *run) enter(line string) error {
	switch words := shellWords(line); {
	case strings.HasPrefix(line, "olmwave rollback "):
		return r.reinstall(words[2], "")
	case strings.HasPrefix(line, "olmwave reinstall "):
		return r.reinstall(words[2], words[slices.Index(words, "--to")+1])
	}
	if c, understood := parseCommand(line); understood {
		return r.kubectl(c)
	}
	return nil
}

func (r *run) kubectl(c command) error {
	switch c.verb {
	case "delete":
		r.server.Delete(c.key)
	case "annotate", "label":
		name, _, _ := strings.Cut(c.args[slices.IndexFunc(c.args, func(arg string) bool { return !strings.HasPrefix(arg, "--") })], "=")
		// A value is always the time, and a dash at the end removes the key.
		var value any = r.server.Now.Format("150405")
		if key, removes := strings.CutSuffix(name, "-"); removes {
			name, value = key, nil
		}
		field := map[string]string{"annotate": "annotations", "label": "labels"}[c.verb]
		return r.patch(c.key, types.MergePatchType, status.JSON(olm.Fields{"metadata": olm.Fields{field: olm.Fields{name: value}}}))
	case "patch":
		patchType := types.MergePatchType
		if slices.Contains(c.args, "--type=json") {
			patchType = types.JSONPatchType
		}
		body := c.args[slices.Index(c.args, "-p")+1]
		r.keepInGit(c.key, body)
		return r.patch(c.key, patchType, body)
	}
	return nil
}

// keepInGit makes a change to a Subscription's spec in its manifest too, as a remedy's YAML asks. The daemon would undo it otherwise.
func (r *run) keepInGit(key history.Key, patch string) {
	var change struct {
		Spec json.RawMessage `json:"spec,omitempty"`
	}
	if key.Resource != "subscriptions" || json.Unmarshal([]byte(patch), &change) != nil {
		return
	}
	for _, source := range history.List[*corev1.ConfigMap](r.server.State, daemonNamespace) {
		if file := key.Name + ".json"; source.Data[file] != "" {
			apiserver.Update(r.server, source, func(source *corev1.ConfigMap) {
				source.Data[file] = string(must(jsonpatch.MergePatch([]byte(source.Data[file]), must(json.Marshal(change)))))
			})
		}
	}
}

func (r *run) patch(key history.Key, patchType types.PatchType, body string) error {
	return r.server.Write(olm.Write{
		Verb: olm.Patch, Resource: schema.GroupVersionResource{Resource: key.Resource}, Namespace: key.Namespace, Name: key.Name, PatchType: patchType, Body: body,
	})
}
