package pull

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// Rule is an entry of OpenShift's lists of mirrors.
type Rule struct {
	// Source is a registry, a part of one or a repository. *.example.com stands for the registries under that domain.
	Source  string   `json:"source"`
	Mirrors []string `json:"mirrors"`
	Policy  string   `json:"mirrorSourcePolicy"`
}

// Mirror says where else the images under a name are.
type Mirror struct {
	Rule
	forDigests, forTags bool
}

const neverContactSource = "NeverContactSource"

// Mirrors are in the order in which they are tried.
type Mirrors []Mirror

// ParseMirror reads SOURCE=MIRROR. The source is then never contacted.
func ParseMirror(text string) (Mirror, error) {
	source, mirror, _ := strings.Cut(text, "=")
	if source == "" || mirror == "" || strings.Contains(text, "://") {
		return Mirror{}, fmt.Errorf("%q is not of the form SOURCE=MIRROR, such as registry.example.com/team=mirror.example.com:5000/team", text)
	}
	rule := Rule{Source: strings.TrimSuffix(source, "/"), Mirrors: []string{strings.TrimSuffix(mirror, "/")}, Policy: neverContactSource}
	return Mirror{Rule: rule, forDigests: true, forTags: true}, nil
}

type mirrorSet struct {
	Spec struct {
		ByDigest []Rule `json:"imageDigestMirrors"`
		ByTag    []Rule `json:"imageTagMirrors"`
		Older    []Rule `json:"repositoryDigestMirrors"`
	} `json:"spec"`
}

var mirrorSets = olm.TypedView(func(in *mirrorSet, _ error) (all Mirrors) {
	for _, rule := range slices.Concat(in.Spec.ByDigest, in.Spec.Older) {
		all = append(all, Mirror{Rule: rule, forDigests: true})
	}
	for _, rule := range in.Spec.ByTag {
		all = append(all, Mirror{Rule: rule, forTags: true})
	}
	return all
})

var mirrorKinds = []schema.GroupVersionKind{
	{Group: "config.openshift.io", Version: "v1", Kind: "ImageDigestMirrorSet"},
	{Group: "config.openshift.io", Version: "v1", Kind: "ImageTagMirrorSet"},
	{Group: "operator.openshift.io", Version: "v1alpha1", Kind: "ImageContentSourcePolicy"},
}

// InCluster returns the mirrors that OpenShift gives its nodes, as far as they can be read.
func InCluster(r *olm.Reader) (all Mirrors) {
	for _, kind := range mirrorKinds {
		sets, _ := olm.Read(r, olm.Query{GroupVersionKind: kind}, mirrorSets)
		all = slices.Concat(all, slices.Concat(sets...))
	}
	return all
}

// rest returns what follows the source in an image's name, if the image is under it.
func (m Mirror) rest(image string) (rest string, under bool) {
	if domain, isWildcard := strings.CutPrefix(m.Source, "*"); isWildcard {
		host, path, _ := strings.Cut(image, "/")
		return "/" + path, strings.HasSuffix(host, domain)
	}
	repository := olm.Repository(image)
	return strings.TrimPrefix(image, m.Source), repository == m.Source || strings.HasPrefix(repository, m.Source+"/")
}

// Of returns the names to try for an image. As on a node, only the most specific source counts.
func (ms Mirrors) Of(image string) (names []string) {
	var source string
	for _, m := range ms {
		if _, under := m.rest(image); under && len(m.Source) > len(source) {
			source = m.Source
		}
	}
	pinned, mayContactSource := strings.Contains(image, "@"), true
	for _, m := range ms {
		applies := (pinned && m.forDigests) || (!pinned && m.forTags)
		if m.Source != source || !applies {
			continue
		}
		rest, _ := m.rest(image)
		for _, mirror := range m.Mirrors {
			names = append(names, mirror+rest)
		}
		mayContactSource = mayContactSource && m.Policy != neverContactSource
	}
	if mayContactSource || len(names) == 0 {
		names = append(names, image)
	}
	return names
}
