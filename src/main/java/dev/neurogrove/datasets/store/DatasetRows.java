package dev.neurogrove.datasets.store;

import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;

interface DatasetRows extends JpaRepository<DatasetRow, String> {

  @Query("select d.id from DatasetRow d where d.id = :idOrName or d.name = :idOrName")
  Optional<String> findId(String idOrName);

  Optional<DatasetRow> findByIdOrName(String id, String name);

  List<DatasetRow> findByPositionGreaterThanOrderByPosition(long position, Limit limit);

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
  @Query("delete from DatasetRow d where d.id = :id")
  void remove(String id);
}
