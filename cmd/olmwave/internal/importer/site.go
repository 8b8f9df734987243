package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// Site is the file that an earlier import wrote. All of it is the user's, except the imported ConfigMaps and their names in the rollout.
type Site struct {
	// Name is the rollout's. DaemonNamespace is that of its imported ConfigMaps, if the file has any.
	Name, DaemonNamespace string

	// before and after are the user's other documents, and text is the rollout's.
	before, text, after string
	rollout             *v1alpha1.OperatorRollout
	configMaps          []*unstructured.Unstructured
}

// part is the text from one document marker to the next.
type part struct {
	text      string
	line      int
	documents []document.Document
}

func readParts(file lint.Input) (parts []part, err error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file.Data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	// YAML also ends a line at a lone CR.
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	for cut := range yamldoc.Split(bytes.NewReader(data)) { // reading from memory cannot fail
		linesBefore := cut.Line - 1
		documents, faults := document.ReadStream(cut.Text, nil)
		if len(faults) > 0 {
			return nil, fmt.Errorf("%s:%d: %s", file.Name, linesBefore+faults[0].Line, faults[0].Message)
		}
		parts = append(parts, part{string(cut.Text), linesBefore, documents})
	}
	return parts, nil
}

// ReadSite reads the file that an import is to update. name picks one of its rollouts, and may be empty if it has only one.
func ReadSite(file lint.Input, name string) (*Site, error) {
	parts, err := readParts(file)
	if err != nil {
		return nil, err
	}
	at, err := findRollout(file.Name, parts, name)
	if err != nil {
		return nil, err
	}
	rollout, problems := lint.Rollout(file.Name, parts[at].documents[0])
	if rollout == nil {
		problems[0].Line += parts[at].line
		return nil, errors.New(problems[0].String())
	}
	s := &Site{Name: rollout.Name, rollout: rollout, text: parts[at].text}
	for n, p := range parts {
		switch imported := slices.ContainsFunc(p.documents, s.isImported); {
		case imported && len(p.documents) > 1:
			return nil, fmt.Errorf("%s:%d: an imported ConfigMap is in a List; make it a document of its own", file.Name, p.line+1)
		case imported:
			configMap := &unstructured.Unstructured{Object: p.documents[0].Content}
			s.configMaps, s.DaemonNamespace = append(s.configMaps, configMap), configMap.GetNamespace()
		case n < at:
			s.before += p.text
		case n > at:
			s.after += p.text
		}
	}
	return s, nil
}

// findRollout returns the part that has the rollout. A file without it is never replaced, since the rollout may be all that the file has lost.
func findRollout(file string, parts []part, name string) (at int, err error) {
	var found []int
	objects := 0
	for n, p := range parts {
		for _, doc := range p.documents {
			object := &unstructured.Unstructured{Object: doc.Content}
			declared, _ := spec.Declared(object)
			if object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group && declared == cmp.Or(name, declared) {
				found = append(found, n)
			}
			objects++
		}
	}
	switch {
	case objects == 0:
		return 0, fmt.Errorf("%s is empty, as a shell redirect leaves it; restore it to keep its rollout, or delete it to start a new one", file)
	case len(found) == 0:
		return 0, fmt.Errorf("%s has no %s, so it is left as it is; name the file that has it, or a new one", file, strings.TrimSpace("rollout "+name))
	case len(found) > 1:
		return 0, fmt.Errorf("%s has %d rollouts that could be meant; pick one with --name", file, len(found))
	case len(parts[found[0]].documents) > 1:
		return 0, fmt.Errorf("%s has its rollout in a List; make it a document of its own", file)
	}
	return found[0], nil
}

func (s *Site) isImported(doc document.Document) bool {
	object := unstructured.Unstructured{Object: doc.Content}
	return object.GroupVersionKind().GroupKind() == configMapKind && isConfigMapOf(s.Name, object.GetName())
}

// settings returns what the rollout says of its imported sources. Any file may be in another of them next time, so they count as one.
func (s *Site) settings() (all v1alpha1.ManifestSource) {
	for _, source := range s.rollout.Spec.Manifests {
		if !isConfigMapOf(s.Name, source.ConfigMap) {
			continue
		}
		all.Force, all.MayDelete = all.Force || source.Force, union(all.MayDelete, source.MayDelete)
		if all.Values == nil {
			all.Values = maps.Clone(source.Values)
			continue
		}
		maps.Copy(all.Values, source.Values)
	}
	return all
}

func union(kinds, more []v1alpha1.ProtectedKind) []v1alpha1.ProtectedKind {
	for _, kind := range more {
		if !slices.Contains(kinds, kind) {
			kinds = append(slices.Clip(kinds), kind)
		}
	}
	return kinds
}

// hasManifests reports whether the earlier import had an object outside a policy, so that the rollout already says whether to force those.
func (s *Site) hasManifests() bool {
	for _, configMap := range s.configMaps {
		for _, f := range manifests.LoadConfigMap("", configMap, values.Set{}) {
			if slices.ContainsFunc(f.Objects, func(o *manifests.Object) bool { return o.Policy == nil }) {
				return true
			}
		}
	}
	return false
}

// with returns the file without its imported ConfigMaps, and with other sources in place of theirs.
func (s *Site) with(imported []v1alpha1.ManifestSource) (string, error) {
	wanted := s.rollout.Spec.DeepCopy()
	isOld := func(source v1alpha1.ManifestSource) bool { return isConfigMapOf(s.Name, source.ConfigMap) }
	at := max(slices.IndexFunc(wanted.Manifests, isOld), 0)
	wanted.Manifests = slices.Insert(slices.DeleteFunc(wanted.Manifests, isOld), at, imported...)

	text := s.text
	if !reflect.DeepEqual(wanted, &s.rollout.Spec) {
		text = setSources(text, wanted.Manifests)
		if err := check(text, wanted); err != nil {
			return "", err
		}
	}
	return strings.TrimSuffix(s.before+text+s.after, "\n") + "\n", nil
}

// check sees that an edited rollout says all that it should, and no more.
func check(text string, wanted *v1alpha1.Spec) error {
	if documents, _ := document.ReadStream([]byte(text), nil); len(documents) == 1 {
		rollout, problems := lint.Rollout("", documents[0])
		if rollout == nil {
			return fmt.Errorf("the rollout would be invalid: %s", problems[0].Message)
		}
		if reflect.DeepEqual(wanted, &rollout.Spec) {
			return nil
		}
	}
	return errors.New("the rollout's manifests cannot be changed without changing more of it; write its spec out, without aliases or a List around it")
}

// setSources returns a rollout's document with other manifests, and with its comments.
func setSources(text string, sources []v1alpha1.ManifestSource) string {
	var root, list yaml.Node
	if yaml.Unmarshal([]byte(text), &root) != nil || yaml.Unmarshal([]byte(encodeTyped(sources)), &list) != nil {
		return text
	}
	fields := field(root.Content[0], "spec")
	if field(root.Content[0], "kind").Value == v1alpha1.FleetKind.Kind {
		fields = field(field(fields, "template"), "spec")
	}
	node := field(fields, "manifests")
	for n, source := range sources {
		// An entry that stays keeps its comments.
		for _, old := range node.Content {
			if field(old, "configMap").Value == source.ConfigMap {
				keepComments(list.Content[0].Content[n], old)
			}
		}
	}
	node.Kind, node.Tag, node.Value, node.Style, node.Content = yaml.SequenceNode, "", "", 0, list.Content[0].Content
	edited, _ := yamldoc.EncodeNodes(&root) // what was parsed encodes
	if slices.ContainsFunc(bytes.Split([]byte(text), []byte("\n")), yamldoc.StartsDocument) {
		return "---\n" + string(edited)
	}
	return string(edited)
}

func keepComments(node, old *yaml.Node) {
	node.HeadComment, node.LineComment, node.FootComment = old.HeadComment, old.LineComment, old.FootComment
	for pair := range slices.Chunk(node.Content, 2) {
		if node.Kind == yaml.MappingNode && pair[1].Kind == yaml.ScalarNode {
			pair[1].LineComment = field(old, pair[0].Value).LineComment
		}
	}
}

// field returns the value that a mapping has for a name, and adds an empty mapping if it has none.
func field(mapping *yaml.Node, name string) *yaml.Node {
	if _, value := yamldoc.Field(mapping, name); value != nil {
		return value
	}
	value := &yaml.Node{Kind: yaml.MappingNode}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, value)
	return value
}
