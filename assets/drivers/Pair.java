package javafx.util;

import java.util.AbstractMap;

/** The site supplies a pair by this name. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
