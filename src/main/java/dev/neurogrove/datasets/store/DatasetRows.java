package dev.neurogrove.datasets.store;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

interface DatasetRows extends Repository<DatasetRow, String> {

  @NativeQuery("select id from dataset where id = :idOrName or name = :idOrName")
  Optional<String> findId(String idOrName);

  @NativeQuery("select * from dataset where id = :idOrName or name = :idOrName")
  Optional<DatasetRow> find(String idOrName);

  @NativeQuery("select * from dataset where position > :position order by position limit :limit")
  List<DatasetRow> after(long position, int limit);

  @NativeQuery("select octet_length(document) from dataset where id = :idOrName or name = :idOrName")
  Optional<Integer> documentBytes(String idOrName);

  @NativeQuery("select octet_length(document) from dataset where position > :position order by position limit :limit")
  List<Integer> documentBytesAfter(long position, int limit);

  /** 0 if the name is taken. */
  @Modifying
  @NativeQuery("insert into dataset (id, name, format, document) values (:id, :name, " + DatasetRow.FORMAT
      + ", :document) on conflict do nothing")
  int insert(String id, String name, String document);

  @Modifying
  @NativeQuery("delete from dataset where id = :id")
  void remove(String id);
}
