package reinstall

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// savedKey has the objects in their Secret, as a List in gzipped JSON.
const savedKey = "objects"

// save keeps the objects that a waiver puts at risk. They go in a Secret, since they may hold anything. Nothing owns it, so it stays.
func (e *examination) save(objects []*unstructured.Unstructured) {
	if len(objects) == 0 {
		return
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	// Nothing fails on the way into memory.
	_ = json.NewEncoder(packer).Encode(olm.Fields{"apiVersion": "v1", "kind": "List", "items": objects})
	_ = packer.Close()
	if packed.Len() > corev1.MaxSecretSize {
		e.refuse(DataLoss, status.Refer(status.Owner, "save them yourself, and then change or remove them"), fmt.Sprintf("%d objects would have to be saved first, and do not fit in a Secret", len(objects)))
		return
	}
	// The time is in the name, so that no run is stopped by what an earlier one has saved.
	name := fmt.Sprintf("olmwave-saved-%.6x-%d", hashOf([]string{e.To.Package}), e.now.Unix())
	write := olm.New(secretKind.GroupVersion().WithResource("secrets"), &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: secretKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: e.namespace, Name: name, Labels: map[string]string{"olmwave.io/saved": "true"}},
		Data:       map[string][]byte{savedKey: packed.Bytes()},
	})
	write.Confidential = true
	e.prepare("save "+some(namesOf(objects))+" in a Secret", write)
	e.note("To read what was saved: %s | base64 -d | gunzip", status.Kubectl(e.namespace).Line("get", "secret", name, "-o", "jsonpath={.data."+savedKey+"}"))
}
