package dev.neurogrove.platform.access;

import org.springframework.security.core.GrantedAuthority;

/** What a key allows. A write key has both. */
enum Right implements GrantedAuthority {
  READ,
  WRITE;

  @Override
  public String getAuthority() {
    return name();
  }
}
