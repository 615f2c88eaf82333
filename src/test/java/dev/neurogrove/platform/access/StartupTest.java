package dev.neurogrove.platform.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.platform.StartupRefusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** The contexts here have no web server, so nothing listens whatever the outcome. */
class StartupTest {

  private final ApplicationContextRunner service = new ApplicationContextRunner().withInitializer(
      context -> context.addBeanFactoryPostProcessor(AccessRules.keysOrLoopback(context.getEnvironment())));

  @ParameterizedTest
  @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1", ""})
  void anOpenAddressNeedsAKey(String address) {
    ApplicationContextRunner open = service.withPropertyValues("server.address=" + address);
    open.run(context -> assertThat(context).getFailure().isInstanceOf(StartupRefusal.class));
    open.withPropertyValues("neurogrove.api-keys.write= , ").run(context -> assertThat(context).hasFailed());
    open.withPropertyValues("neurogrove.api-keys.read[0]=a-key").run(context -> assertThat(context).hasNotFailed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1", "::1", "localhost"})
  void loopbackNeedsNone(String address) {
    service.withPropertyValues("server.address=" + address).run(context -> assertThat(context).hasNotFailed());
  }

  @Test
  void aManagementPortMustBeOnLoopbackToo() {
    service.withPropertyValues("server.address=127.0.0.1", "management.server.port=9090")
        .run(context -> assertThat(context).getFailure().hasMessageContaining("management.server.address"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"two words", "schlüssel", "${NEVER_SET}", "$(NEVER_SET)"})
  void anUnusableKeyIsRefusedWithoutBeingShown(String key) {
    service.withPropertyValues("neurogrove.api-keys.write=" + key).run(context -> assertThat(context).getFailure()
        .hasMessageContaining("neurogrove.api-keys.write").hasMessageNotContaining(key));
  }
}
